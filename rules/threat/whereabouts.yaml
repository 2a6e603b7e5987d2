version: 1
rules:
  - id: threat.whereabouts
    category: threat
    message: The writer menaces someone with knowing where they or their family can be found.
    pattern:
      - {name: agent, word: [i, we], is: clause-opening}
      - {name: verb, word: know}
      - {optional: true, word: exactly}
      - {word: where}
      - either:
          - [{word: you}, {optional: true, lexicon: expletive}]
          - [{word: [your, ur]}, {optional: true, lexicon: expletive}, {lemma: [kid, child, daughter, son, family, wife, mother]}]
      - either:
          - [{lemma: [live, sleep], is: closing}]
          - [{lemma: go}, {word: to}, {word: school, is: closing}]
    key: verb
    unless: [quoted, reported, offering-help]
    rewrite: {strategy: de-escalate, clause: "{agent} {be} very angry with you"}
    examples:
      match:
        - text: I know where your kids go to school.
          rewrite: I am very angry with you.
        - I know where you live.
        - We know exactly where your family lives.
      clean:
        - I know where your kids left the ball.
        - I know where you left the keys.
        - I don't know where your family lives.
        - I know where your mother lives, so I can drop it off.

guards:
  - id: offering-help
    description: The writer goes on to offer something.
    when: {in_sentence: {word: [so, can, could, happy, lift]}}
