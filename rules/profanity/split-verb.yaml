version: 1
rules:
  - id: profanity.split-verb
    category: profanity
    message: "{verb} is obscene."
    pattern:
      - {name: verb, lexicon: split-verb, not: {word: [fucking, fuckin], not: {preceded_by: {upos: [AUX,
          ADP]}}}}
      - either:
          - [{is: object-pronoun}]
          - [{word: [this, that]}]
          - [{word: [the, my, your, his, her, their, our, this, that]}, {upos: NOUN}]
      - {word: up}
    key: verb
    rewrite: {strategy: substitute}
    examples:
      match:
        - text: You fucked it up.
          rewrite: You messed it up.
      clean:
        - You messed it up.
        - Pick it up.

  - id: profanity.piss-off
    category: profanity
    severity: mild
    message: "{verb} is coarse."
    pattern:
      - {name: verb, lexicon: split-verb, word: [piss, pisses, pissed, pissing]}
      - {name: whom, any: [{is: object-pronoun}, {word: people}, {upos: PROPN}]}
      - {word: the, optional: true}
      - {word: [fuck, hell], optional: true}
      - {word: "off"}
    rewrite: {strategy: substitute, clause: "{verb:neutral} {whom:word}", replace: span}
    examples:
      match:
        - text: This pisses me off.
          rewrite: This annoys me.
      clean:
        - This puts me off.
        - They dropped him off.
