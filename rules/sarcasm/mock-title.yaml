version: 1
rules:
  - id: sarcasm.mock-title
    category: sarcasm
    severity: mild
    message: "{title} is a mocking name for somebody who was not clever."
    pattern:
      - {is: ironic-lead, repeat: 3, optional: true}
      - either:
          - [{is: degree, repeat: 2, optional: true}, {lexicon: praise},
              {upos: NOUN, optional: true, not: {lexicon: mock-title}}]
          - [{lexicon: cheer}]
          - [{word: thanks}]
          - [{word: thank}, {word: you}]
          - [{word: "no"}, {word: [kidding, shit, way]}]
      - {word: there, optional: true}
      - either:
          - [{word: ","}, {name: title, is: mocking-name}]
          - [{name: title, is: mocking-name, preceded_by: {any: [{lexicon: effort}, {word: [thanks, done,
              going, one, go, shit, there]}]}}]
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

  - id: sarcasm.belied-compliment
    category: sarcasm
    severity: mild
    message: The writer calls somebody {title}, and then tells of their blunder ({mishap}).
    pattern:
      - {name: cry, is: ironic-lead, repeat: 2, optional: true}
      - either:
          - [{name: cry, word: [you, he, she]}, {word: [are, is, "'s"]},
              {any: [{is: degree}, {word: [quite, the, true]}], repeat: 3}]
          - [{name: cry, word: [what, such]}, {word: [a, an]}]
      - {name: title, is: clever-one}
      - {either: [[{word: [you, he, she]}, {name: pause, word: [are, is]}]], optional: true}
      - {name: pause, is: break, followed_by: {is: begins-a-clause}}
      - {gap: 8, is: same-thought}
      - {name: mishap, is: setback}
    span: [cry, title, pause]
    key: title
    unless: [quoted, mentioned]
    rewrite: {strategy: literal, clause: I am not happy that, replace: span}
    examples:
      match:
        - text: You are such a genius, you deleted my files.
          rewrite: I am not happy that you deleted my files.
      clean:
        - You are such a genius, you recovered my deleted files.
        - He is a genius, but he forgets names.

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
          - - {word: are, any: [{preceded_by: {is: ironic-lead}},
                {followed_by: {word: [genius, einstein], within: 5}}]}
            - {word: not}
            - {word: you}
            - {any: [{is: degree}, {word: [quite, the, regular, little]}], repeat: 3, optional: true}
            - {name: title, is: clever-one, position: last}
      - {word: ["?", ".", "!", "?!"], optional: true}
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
