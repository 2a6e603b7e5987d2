# Facts of Tamil grammar. Model-written.

# Endings of a noun, in the order they come: plural, case, clitics, then a doubled consonant before the next
# word. The first spelling of each is the one that a replacement gets.
plural: [கள், க்கள், ங்கள், உங்கள், உகள், ங்க, உங்க, உக, ஸ்]
cases:
  accusative: [ஐ, இனை, அ]
  dative: [உக்கு, க்கு, இற்கு, க்கி]
  purpose: [உக்காக, க்காக, இற்காக, உக்கான, க்கான]
  instrumental: [ஆல், இனால், ஆல]
  sociative: [உடன், ஓடு, ஓட]
  genitive: [இன், உடைய, அது, இனுடைய]
  locative: [இல், இல, ல]
  with: [இடம், கிட்ட, க்கிட்ட]
  ablative: [இலிருந்து, இடமிருந்து]
  adverbial: [ஆக]
  adjectival: [ஆன]
# These take the plain stem, where the others take the oblique one.
direct_cases: [adverbial, adjectival]
# A hard consonant is doubled after these.
doubling_cases: [accusative, dative, purpose, adverbial]
clitics: [உம், ஏ, ஆ, ஓ, தான், த்தான், ஆவது, ஆம், கூட, க்கூட, டா, டி, எல்லாம், லாம், என்று, என, போல, போல், ப்போல, ப்போல், அல்ல, இல்லை]
sandhi: [க், ச், த், ப்]

# A sentence is negative if some word holds one of these regular expressions.
negation:
  - 'இல்ல(?![மத]்|ங்க|மா)|[ிீ]ல்லை|(?<!செவ)[ிீ]ல்லா|அல்ல\b|[கமனவதரளயடல]ல்ல\b|அல்லர்|அல்லாத|[ிீ]ல்ல\b'
  - 'மாட்ட(?![ுி])|வேண்டா|வேணா|(?<!\b[பக]|ஆ)ாத(?:ு|ே|ீர்|ீங்க|வ|ிரு|தா|த[ுற]|ோ|ப|ெ|ல்|\b)|(?<!கிர|எல்ல|ெல்ல|\b[நரத]|நில)ாம(?:ல|ற்|ை|ே|\b)'
  - '(?<=\w\w[கசடதபமயரலவழளறனண]|\bஅ)ற்ற(?:\b|து|வ|தா)|[இி]ன்றி(?:[கசதப]்)?\b|தவறி|தவறவி|மறு[தக]்|முடியா|ாவிட்டால|ாவிடி|தவிர்'
