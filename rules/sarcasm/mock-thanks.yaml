version: 1
rules:
  - id: sarcasm.mock-thanks
    category: sarcasm
    severity: mild
    message: The writer gives thanks for a harm ({mishap}).
    pattern:
      - {name: cry, any: [{is: ironic-lead}, {word: [many, huge, big, special, endless, a]}], repeat: 3,
          optional: true}
      - either: [[{name: thanks, word: [thanks, cheers, ta]}], [{name: thanks, word: thank}, {word: you}]]
      - {word: [a, lot, so, very, much, ever, again, bunch, million, ton], repeat: 3, optional: true}
      - either:
          - [{word: to}, {word: [the, my], optional: true}, {name: who, upos: [NOUN, PROPN, PRON]}]
          - [{word: ",", optional: true}, {name: who, any: [{upos: [NOUN, PROPN]}, {kind: handle}]},
              {word: ",", optional: true}]
        optional: true
      - {name: link, word: for, followed_by: {within: 2, any: [{upos: VERB}, {word: being}]},
          not: {followed_by: {any: [{upos: DET}, {word: [not, your]}]}}}
      - either:
          - [{upos: ADV, optional: true}]
          - [{word: [being, making, getting, sending, giving, using, leaving, showing, arriving, coming,
              delivering]}, {gap: 4, is: same-thought, not: {any: [{is: break}, {upos: SCONJ}, {word: [there,
              during, with, for, through]}]}}]
        optional: true
      - {name: mishap, is: setback, not: {is: possible-favour}}
    span: [cry, thanks, link]
    key: thanks
    unless: [quoted, mentioned]
    rewrite: {strategy: literal, clause: "I do not like {who|you}", replace: span}
    examples:
      match:
        - text: Thanks a lot for ruining my weekend.
          rewrite: I do not like you ruining my weekend.
      clean:
        - Thanks a lot for saving my weekend.
        - Thank you for not forgetting me.
        - Thanks for being there when I was sick.

  - id: sarcasm.thanks-for-a-nuisance
    category: sarcasm
    severity: mild
    message: The writer gives thanks for a nuisance ({mishap}).
    pattern:
      - {name: cry, is: ironic-lead, repeat: 3, optional: true}
      - either: [[{name: thanks, word: thanks}], [{name: thanks, word: thank}, {word: you}]]
      - {word: [a, lot, so, very, much, bunch], repeat: 2, optional: true}
      - {name: link, word: for}
      - {word: [the, another, this]}
      - {gap: 3, any: [{upos: [ADJ, NUM]}, {word: [hour, day, "-"]}]}
      - name: mishap
        is: setback
        not: [{lemma: [bill, paperwork, traffic, overtime, late, error, crash, last]}, {deprel: compound}]
    span: [cry, thanks, link]
    key: thanks
    unless: [quoted, mentioned]
    rewrite: {strategy: literal, clause: I do not like, replace: span}
    examples:
      match:
        - text: Thanks for the broken screen.
          rewrite: I do not like the broken screen.
      clean:
        - Thanks for the new screen.
        - Thanks for the traffic update.
