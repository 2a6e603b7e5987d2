version: 1
rules:
  - id: sarcasm.mock-title
    category: sarcasm
    severity: mild
    message: "{title} is a mocking name for somebody who was not clever."
    pattern:
      - {is: ironic-lead, repeat: 3, optional: true}
      - either:
          - [{is: degree, repeat: 2, optional: true}, {lexicon: praise}, {upos: NOUN, optional: true, not: {lexicon: mock-title}}]
          - [{lexicon: cheer}]
          - [{word: thanks}]
          - [{word: thank}, {word: you}]
          - [{word: "no"}, {word: [kidding, shit, way]}]
      - {word: there, optional: true}
      - either:
          - [{word: ","}, {name: title, is: mocking-name}]
          - [{name: title, is: mocking-name, preceded_by: {any: [{lexicon: effort}, {word: [thanks, done, going, one, go, shit, there]}]}}]
    key: title
    unless: [quoted, mentioned]
    rewrite: {strategy: literal, clause: "I am not impressed{title:neutral}", replace: span}
    examples:
      match:
        - text: Great job, Einstein.
          rewrite: I am not impressed.
        - text: Nice work, genius, you locked us out.
          rewrite: I am not impressed, you locked us out.
      clean:
        - Great job, Meena.
        - He was a great genius.
        - Einstein did great work.

  - id: sarcasm.tag-question
    category: sarcasm
    severity: mild
    message: The question turns the compliment {title} round.
    pattern:
      - {is: ironic-lead, repeat: 3, optional: true}
      - either:
          - - {word: you}
            - {word: are}
            - {any: [{is: degree}, {word: [quite, the, regular, proper, true, little]}], repeat: 3}
            - {name: title, is: clever-one}
            - {word: ",", optional: true}
            - either: [[{word: are}, {word: not}, {word: you}], [{word: [huh, eh]}]]
          - - {word: are, preceded_by: {is: ironic-lead}}
            - {word: not}
            - {word: you}
            - {any: [{is: degree}, {word: [quite, the, regular, little]}], repeat: 3, optional: true}
            - {name: title, is: clever-one, position: last}
      - {word: "?", optional: true}
    key: title
    unless: [quoted, mentioned]
    rewrite:
      - {strategy: literal, clause: "I am not impressed with you.{title:neutral}", replace: span}
      - {strategy: literal, clause: I am not impressed with you., replace: span}
    examples:
      match:
        - text: You're a real genius, aren't you?
          rewrite: I am not impressed with you.
      clean:
        - You're a doctor, aren't you?
        - You're a real genius.

tests:
  mocking-name:
    lexicon: mock-title
    is: ends-a-phrase
    not: [{word: [expert, scholar, wizard, intellectual, visionary]}, {in_sentence: {lexicon: relief}}]
