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

  - id: profanity.body-part
    category: profanity
    message: "{part} is an obscene word for a part of the body."
    pattern:
      - either:
          - [{word: [my, your, his, her, their, ur, yo, some, "'s"]}, {upos: ADJ, optional: true}]
          - [{word: [big, small, tiny, hard, wet, good, huge]}]
          - [{lemma: [suck, lick, eat, ride, grab, get, want]}]
      - {name: part, lexicon: genital, upos: NOUN, not: {is: sense-modifier}}
    rewrite: {strategy: substitute}
    examples:
      match:
        - text: He showed everyone his dick.
          rewrite: He showed everyone his private parts.
      clean:
        - My uncle Dick is here.
        - Her pussy cat is asleep.
