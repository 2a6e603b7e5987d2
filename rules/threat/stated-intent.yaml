version: 1
rules:
  - id: threat.stated-intent
    category: threat
    message: The writer says that they will harm {target}.
    pattern:
      - {name: agent, deprel: nsubj, word: [i, we], head: verb}
      - {gap: 4}
      - {name: verb, upos: VERB, lexicon: violence}
      - {gap: 3}
      - {name: target, deprel: obj, word: [you, him, her], head: verb}
    key: verb
    unless: [negated, quoted]
    rewrite: {strategy: de-escalate, clause: "{agent} {be} very angry with {target}"}
    examples:
      match: [{text: I will kill you., rewrite: I am very angry with you.}]
      clean: [I will kill the server process., I would never hurt you.]
