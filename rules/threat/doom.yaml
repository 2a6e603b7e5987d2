version: 1
rules:
  - id: threat.doom
    category: threat
    message: The writer tells someone that they are going to die.
    pattern:
      - either:
          - - {name: phrase, lexicon: menace}
          - - {word: you}
            - {optional: true, word: [all, two, both]}
            - either:
                - [{word: are}]
                - [{word: will}, {gap: 1, upos: ADV}, {word: be}]
            - {gap: 2, word: [so, fucking, all, both, already]}
            - name: phrase
              word: dead
              any: [{is: closing}, {followed_by: {is: final-time, within: 4}}, {followed_by: {word: soon}}]
              not: [{preceded_by: {word: [when, if, once, until, till, after, thought, before], within: 4}}, {followed_by: {word: [to, wrong, right, on]}}]
    key: phrase
    unless: [quoted, counter-speech, reported, in-play]
    rewrite: {strategy: de-escalate, clause: "I am very angry with you"}
    examples:
      match:
        - text: You are a dead man.
          rewrite: I am very angry with you.
        - text: Your days are numbered.
          rewrite: I am very angry with you.
        - text: You will be dead by morning.
          rewrite: I am very angry with you.
      clean:
        - You are dead right.
        - The days are numbered from one to seven.
        - You can sleep when you are dead.
        - You are dead to me.
        - The phone will be dead by morning.
