version: 1
rules:
  - id: profanity.insult
    category: profanity
    message: "{word} is an insult."
    states:
      S0: {to: ST, name: word, lexicon: insult}
    accept: ST
    unless: [negated, quoted, mentioned]
    rewrite: {strategy: substitute}
