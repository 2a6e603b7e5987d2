# Facts of Tamil grammar. Model-written.

# Endings of a noun, in the order they come: plural, case, clitics, then a doubled consonant before the next
# word. The first spelling of each is the one that a replacement gets.
plural: [கள், க்கள், ங்க, க, ஸ்]
cases:
  accusative: [ஐ, இனை, அ]
  dative: [உக்கு, க்கு, இற்கு, கு]
  purpose: [உக்காக, க்காக, இற்காக, உக்கான, க்கான]
  instrumental: [ஆல், இனால், ஆல]
  sociative: [உடன், ஓடு, ஓட]
  genitive: [இன், உடைய, அது, இனுடைய]
  locative: [இல், இல, ல]
  with: [இடம், கிட்ட]
  ablative: [இலிருந்து, இடமிருந்து]
  adverbial: [ஆக]
  adjectival: [ஆன]
# These take the plain stem, where the others take the oblique one.
direct_cases: [adverbial, adjectival]
clitics: [உம், ஏ, ஆ, ஓ, தான், த்தான், ஆவது, ஆம், கூட, டா, டி, எல்லாம், லாம், என்று, என, போல, போல், ப்போல, ப்போல், அல்ல, இல்லை]
sandhi: [க், ச், த், ப்]

# A sentence is negative if some word holds one of these regular expressions.
negation:
  - 'இல்ல|[ிீ]ல்லை|[ிீ]ல்லா|அல்ல\b|[மனவதரளய]ல்ல\b|அல்லர்|அல்லாத'
  - 'மாட்ட(?!ு)|வேண்டா|ாத(?:ு|ே|ீர்|வ|ிரு|தா|து|ோ|ப|ெ|ல்|\b)|ாம(?:ல|ற்|ை|ே|\b)'
  - 'ற்ற(?:\b|து|வ|தா)|[இி]ன்றி|அன்று\b|தவற|மறு[தக]|முடியா|ாவிட்டால்|ாவிடி|தவிர'
