version: 1
rules:
  - id: sarcasm.mock-delight
    category: sarcasm
    severity: mild
    message: The writer claims to enjoy a nuisance ({mishap}).
    pattern:
      - {name: cry, is: ironic-lead, repeat: 2, optional: true}
      - either:
          - - {name: who, word: [i, we]}
            - {word: [just, really, absolutely, do, so, totally, simply, sure], repeat: 2, optional: true}
            - {name: joy, word: [love, adore, enjoy]}
          - - {name: who, word: [just, absolutely, got, really], position: first, optional: true}
            - {word: to, optional: true, preceded_by: {word: got}}
            - {name: joy, word: [love, loving], any: [{position: first}, {preceded_by: {word: [just,
                absolutely, to, really], not: {preceded_by: {kind: word, not: {word: got}}}}}]}
          - [{name: who, word: [yay, hooray, hurray], position: first}, {name: joy, word: for}]
          - - {name: who, word: there, optional: true}
            - {word: ["'s", is], optional: true, preceded_by: {word: there}}
            - {name: nothing, word: nothing, any: [{position: first}, {preceded_by: {word: there,
                within: 2}}]}
            - either:
                - [{name: joy, word: beats}]
                - [{word: quite, optional: true}, {name: joy, word: like}]
                - [{word: better}, {name: joy, word: than}]
      - either:
          - [{word: [a, an, the, good, all, these, this], not: {followed_by: {word: [scream, crack]}},
              repeat: 2, optional: true}]
          - [{word: [being, getting, waiting, sitting, standing, paying, having, spending, waking, finding,
              stepping, dealing]}, {gap: 4, is: same-thought, not: {is: break}}]
          - [{word: it, optional: true}, {word: [when, how, that]},
              {gap: 9, is: same-thought, not: {is: break}}]
        optional: true
      - {name: mishap, is: setback, not: {deprel: compound}}
    span: [cry, who, nothing, joy]
    key: joy
    unless: [quoted, mentioned]
    rewrite: {strategy: literal, clause: I do not like, replace: span}
    examples:
      match:
        - text: I just love waiting for hours.
          rewrite: I do not like waiting for hours.
        - text: I love it when my train is cancelled.
          rewrite: I do not like it when my train is cancelled.
        - text: Nothing beats a power cut in summer.
          rewrite: I do not like a power cut in summer.
      clean:
        - I just love walking in the hills.
        - I love how it never crashes.
        - Nothing beats hot tea.
        - I love my late father's watch.

  - id: sarcasm.mock-gladness
    category: sarcasm
    severity: mild
    message: The writer claims to be glad of a mishap ({mishap}).
    pattern:
      - {name: cry, is: ironic-lead, repeat: 2, optional: true}
      - {either: [[{name: cry, word: i}, {word: am}]], optional: true}
      - {name: cry, word: [so, just, really, absolutely]}
      - {name: joy, word: [glad, thrilled, delighted, happy]}
      - {name: link, word: that, optional: true}
      - {is: begins-a-clause}
      - {gap: 5, is: same-thought, not: {is: break}}
      - {name: mishap, is: setback, in_sentence: {word: [again, yet, another, oh]}}
    span: [cry, joy, link]
    key: joy
    unless: [quoted, mentioned]
    rewrite: {strategy: literal, clause: I am not happy that, replace: span}
    examples:
      match:
        - text: So glad my train is cancelled again.
          rewrite: I am not happy that my train is cancelled again.
      clean:
        - So glad my train is running again.
        - So glad the exam is cancelled.

  - id: sarcasm.mock-eagerness
    category: sarcasm
    severity: mild
    message: The writer claims to look forward to a nuisance ({mishap}).
    pattern:
      - {name: who, word: i, optional: true}
      - {word: just, optional: true}
      - {name: joy, word: can}
      - {word: not}
      - {name: link, word: wait, followed_by: {word: to}}
      - {word: to}
      - {word: [sit, be, get, wait, stand, spend, work]}
      - {gap: 3, not: {is: break}}
      - {name: mishap, is: setback, not: {word: [lost, late]}}
    span: [who, joy, link]
    unless: [quoted, mentioned]
    rewrite: {strategy: literal, clause: I do not want, replace: span}
    examples:
      match:
        - text: I can't wait to sit in traffic again.
          rewrite: I do not want to sit in traffic again.
      clean:
        - I can't wait to sit on the beach again.
        - I can't wait to get lost in this book.
