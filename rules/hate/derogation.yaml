version: 1
rules:
  - id: hate.derogation
    category: hate
    message: "The writer brands a whole group as {quality}."
    pattern:
      - optional: true
        either: [[{name: speaker, is: speaker}, {is: holding-view}, {gap: 3, any: [{word: that}, {is: before-noun}]}]]
      - either:
          - [{name: group, is: group-subject}, {gap: 5, is: [after-group, verb-helper]}, {is: copula}]
          - [{word: why}, {word: are}, {gap: 3, is: before-noun}, {name: group, is: group}]
      - {gap: 6, is: before-predicate}
      - {name: quality, lexicon: [contempt, stereotype], is: whole-predicate}
      - {optional: true, either: [[{gap: 6}, {is: clause-tail, head: quality}]]}
    key: quality
    unless: [negated, quoted, counter-speech, reported]
    rewrite: {strategy: reframe, clause: "{speaker|I} {have} a negative view of {group}"}
    examples:
      match:
        - text: He thinks that women are stupid.
          rewrite: He has a negative view of women.
        - text: Muslims are terrorists.
          rewrite: I have a negative view of Muslims.
        - text: All Biharis are lazy and dirty.
          rewrite: I have a negative view of all Biharis.
        - text: Why are gay people so disgusting?
          rewrite: I have a negative view of gay people.
        - Immigrants are evil at heart.
      clean:
        - Muslims are not terrorists.
        - Not all immigrants are criminals.
        - The myth that Biharis are lazy must end.
        - Jokes about gay people are disgusting.
        - Indian roads are dirty.
        - Two immigrants are criminals, the judge found.
        - Women are treated as inferior.
