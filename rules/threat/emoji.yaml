version: 1
rules:
  - id: threat.emoji
    category: threat
    message: "A weapon emoji stands for harm to {target}."
    pattern:
      - either:
          - [{word: [i, we]}, {gap: 2, upos: AUX}, {is: intention}, {gap: 3, is: verb-helper}]
          - [{word: [someone, somebody]}, {gap: 3, any: [{is: verb-helper}, {word: needs}]}]
      - {name: weapon, lexicon: weapon-emoji, repeat: 3}
      - {gap: 3, is: before-noun}
      - {name: target, is: victim}
    key: weapon
    unless: [negated, quoted, counter-speech, reported, in-play]
    rewrite: {strategy: de-escalate, clause: "I am very angry with {target}"}
    examples:
      match:
        - text: I will 🔪 you.
          rewrite: I am very angry with you.
      clean:
        - I will 🔪 the onions.
        - I will never 🔪 you.
        - New kitchen set 🔪 for you.
