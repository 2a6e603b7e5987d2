version: 1
rules:
  - id: profanity.sexual-verb
    category: profanity
    message: "{verb} is an obscene word for sex."
    pattern:
      - {name: verb, lexicon: sexual-verb, is: sense-sexual}
    rewrite: {strategy: substitute}
    examples:
      match:
        - text: He wants to fuck her.
          rewrite: He wants to sleep with her.
      clean:
        - He wants to marry her.
        - She ducked him.

  - id: profanity.having-sex
    category: profanity
    message: "{verb} is an obscene word for sex."
    pattern:
      - {name: verb, lexicon: sexual-verb, is: sense-intransitive}
    rewrite: {strategy: substitute, clause: have sex, replace: span}
    examples:
      match:
        - text: They only want to fuck.
          rewrite: They only want to have sex.
      clean:
        - They only want to talk.
        - Remember to duck.

  - id: profanity.body-part
    category: profanity
    message: "{part} is an obscene word for a part of the body."
    pattern:
      - either:
          - - {word: [my, your, his, her, their, ur]}
            - {name: part, lexicon: genital, upos: NOUN, not: {followed_by: {upos: NOUN}}}
          - - {name: part, lexicon: genital, is: sense-body}
    rewrite: {strategy: substitute}
    examples:
      match:
        - text: He showed everyone his dick.
          rewrite: He showed everyone his private parts.
      clean:
        - My uncle Dick is here.
        - Her pussy cat is asleep.
