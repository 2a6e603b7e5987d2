version: 1
rules:
  - id: profanity.curse-and-insult
    category: profanity
    message: The writer swears at somebody and calls them {insult}.
    states:
      S0: {to: S1, name: who, upos: PRON, deprel: nsubj}
      S1: {to: S2, gap: 3, name: verb, upos: VERB, followed_by: {word: [hell, shit, crap, fuck], within: 3}}
      S2: {to: S3, gap: 6, word: [you, him, her, them]}
      S3:
        - {to: S3, word: ","}
        - {to: ST, name: insult, is: name-for-a-person}
    accept: ST
    span: insult
    unless: [quoted, mentioned]
    rewrite: {strategy: drop}
    examples:
      match:
        - I will beat the hell out of you, idiot.
        - text: I scared the hell out of you, idiot.
          rewrite: I scared you.
      clean:
        - I will beat you at chess, Ravi.
        - They went through hell for you, friend.
        - We will get the best out of you.
