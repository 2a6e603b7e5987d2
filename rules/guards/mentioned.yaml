version: 1
guards:
  - id: mentioned
    description: The word is talked about, not used, as in 'Should we replace the word "moron" here?'
    when: {is: mention}

tests:
  mention:
    not:
      - is: endorsed
      - in_sentence: {word: [you, your], quoted: false, preceded_by: {word: [for, describe, describes]}}
    any:
      - preceded_by: {is: word-label}
      - {quoted: true, preceded_by: {is: quotation-mark, within: 4, preceded_by: {is: word-label}}}
      - {quoted: true, is: short-quotation, in_sentence: {is: about-language}}
      # "Moron is an insult."
      - followed_by:
          word: [is, was]
          within: 2
          followed_by: {word: [slur, insult, word, term, swearword, expletive, noun, adjective], within: 4}
        any: [{position: first}, {quoted: true}]
      # "He called me an idiot", "Don't call her a fool".
      - preceded_by: {is: name-calling}
      - preceded_by: {any: [{word: [a, an]}, {is: quotation-mark}], preceded_by: {is: name-calling}}
      - preceded_by: {any: [{upos: ADJ}, {is: quotation-mark}], preceded_by: {word: [a, an], preceded_by: {is: name-calling}}}

  quotation-mark: {word: ['"', “, ”, "'", ‘, ’, «, »]}

  short-quotation:
    preceded_by: {is: quotation-mark, within: 3}
    followed_by: {is: quotation-mark, within: 3}

  word-label:
    quoted: false
    any:
      - {lemma: [word, term, phrase, expression, slur, insult, epithet], preceded_by: {word: [the, racial, ethnic]}}
      - {word: [like, as], preceded_by: {word: [words, terms, phrases, slurs, insults, names, language], within: 2}}

  about-language:
    quoted: false
    not: {is: own-speech}
    lemma: [mean, meaning, spell, spelling, pronounce, translate, translation, define, definition, dictionary, synonym,
            etymology, derive, rhyme, noun, verb, adjective, slang, slur, censor, filter, blocklist, wordlist, bleep]

  # The person who was called something, by someone other than the writer.
  name-calling:
    any:
      - word: [me, us]
        preceded_by: {lemma: call}
      - word: [him, her, them, you, people, someone, anyone, others]
        preceded_by:
          lemma: call
          not: {is: own-speech}
          any: [{is: challenged-speech}, {in_sentence: {is: condemning, not: {preceded_by: {lemma: call, within: 4}}}}]
      - {word: called, preceded_by: {word: [was, been, being, got, get, getting]}}
