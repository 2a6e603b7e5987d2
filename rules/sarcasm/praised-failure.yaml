version: 1
rules:
  - id: sarcasm.praised-failure
    category: sarcasm
    severity: mild
    message: The writer praises the {topic}, and then tells how it failed ({mishap}).
    pattern:
      - {name: cry, is: [ironic-opener, degree], position: first, optional: true}
      - {is: [ironic-lead, degree], repeat: 3, optional: true, preceded_by: {is: [ironic-lead, degree]}}
      - {name: praise, lexicon: praise, is: opens-the-sentence, not: {word: [good, fine, kind]}}
      - {name: sort, upos: NOUN, optional: true}
      - name: topic
        upos: [NOUN, VERB]
        not: {lemma: [job, work, idea, plan, move, thinking, stuff, news, point, question]}
        any:
          - {lexicon: effort}
          - {in_sentence: {word: [only, again, already, oh, wow]}}
          - {followed_by: {word: [day, days, minutes, hours, week], within: 9}}
      - {is: break}
      - {gap: 9, is: same-thought}
      - {name: mishap, is: setback}
    span: [cry, praise, topic]
    key: praise
    unless: [quoted, mentioned]
    rewrite: {strategy: literal, clause: "I am not impressed with the {sort:word|} {topic:word}",
      replace: span}
    examples:
      match:
        - text: Fantastic service, they lost my bag.
          rewrite: I am not impressed with the service, they lost my bag.
      clean:
        - Fantastic service, they found my lost bag.
        - Great phone, it never crashes.
        - Nice design, but the screen cracked.

  - id: sarcasm.praised-blunder
    category: sarcasm
    severity: mild
    message: The writer congratulates somebody on a blunder ({mishap}).
    pattern:
      - {name: cry, is: ironic-opener, position: first, optional: true}
      - {is: ironic-lead, repeat: 2, optional: true, preceded_by: {is: ironic-lead}}
      - either:
          - [{name: praise, lexicon: cheer, is: opens-the-sentence, not: {word: [yay, hooray, hurray, joy]}},
              {name: link, word: ["on", for], optional: true}]
          - [{name: praise, lexicon: praise, is: opens-the-sentence}, {name: link, word: [job, work]},
              {name: link, word: ["on", at], optional: true}]
      - {word: [being, getting, making, completely, totally], optional: true}
      - {word: [it, everything, things], optional: true}
      - {name: mishap, is: setback, any: [{upos: VERB}, {preceded_by: {word: [being, getting, making],
          within: 2}}]}
    span: [cry, praise, link]
    key: praise
    unless: [quoted, mentioned]
    rewrite: {strategy: literal, clause: I do not like you, replace: span}
    examples:
      match:
        - text: Good job breaking the printer.
          rewrite: I do not like you breaking the printer.
      clean:
        - Good job fixing the printer.
        - Congratulations on breaking the record.
        - Well done on losing weight.

  - id: sarcasm.way-to
    category: sarcasm
    severity: mild
    message: The writer congratulates somebody on a blunder ({mishap}).
    pattern:
      - {name: praise, word: way, is: opens-a-remark}
      - {name: link, word: to}
      - {name: mishap, is: setback}
    span: [praise, link]
    unless: [quoted, mentioned]
    rewrite: {strategy: literal, clause: I am not happy that you would, replace: span}
    examples:
      match:
        - text: Way to ruin the party.
          rewrite: I am not happy that you would ruin the party.
      clean:
        - Way to go!
        - That is one way to break a habit.

  - id: sarcasm.best-ever
    category: sarcasm
    severity: mild
    message: The writer calls the {topic} the best, and then tells how it failed ({mishap}).
    pattern:
      - {name: praise, word: best, is: opens-the-sentence}
      - {name: topic, upos: NOUN}
      - {name: ever, word: ever}
      - {is: break}
      - {gap: 8, is: same-thought}
      - {name: mishap, is: setback}
    span: [praise, ever]
    unless: [quoted, mentioned]
    rewrite: {strategy: literal, clause: "I am not impressed with the {topic:word}", replace: span}
    examples:
      match:
        - text: Best airline ever, they lost my bag.
          rewrite: I am not impressed with the airline, they lost my bag.
      clean:
        - Best airline ever, they found my bag.
        - Best phone ever, it never crashes.

  - id: sarcasm.kind-of-you
    category: sarcasm
    severity: mild
    message: The writer calls an unkind act {praise}.
    pattern:
      - {name: cry, is: [ironic-lead, degree], repeat: 4, optional: true}
      - {name: praise, lexicon: praise, is: opens-the-sentence}
      - {word: of}
      - {name: who, upos: [PRON, PROPN]}
      - {name: link, word: to, followed_by: {within: 4, any: [{is: setback}, {word: [finally, bother]}]}}
    key: praise
    unless: [quoted, mentioned]
    rewrite: {strategy: literal, clause: "I am not happy that {who:subject} would", replace: span}
    examples:
      match:
        - text: How nice of you to ignore my messages.
          rewrite: I am not happy that you would ignore my messages.
      clean:
        - How nice of you to come.
        - So kind of her to repair my broken watch.

  - id: sarcasm.talent-for-failure
    category: sarcasm
    severity: mild
    message: The writer praises a talent for failing ({mishap}).
    pattern:
      - {word: [your, his, her, their]}
      - {name: talent, word: [talent, ability, gift, knack, capacity, dedication, commitment]}
      - {word: [for, to]}
      - {gap: 2}
      - {name: mishap, is: setback}
      - {gap: 6}
      - {name: is, word: [is, "'s"]}
      - {is: degree, repeat: 2, optional: true}
      - {name: praise, lexicon: praise}
    span: [is, praise]
    unless: [quoted, mentioned]
    rewrite: {strategy: literal, clause: is not good, replace: span}
    examples:
      match:
        - text: Your ability to ruin a party is impressive.
          rewrite: Your ability to ruin a party is not good.
      clean:
        - Your ability to plan a party is impressive.
        - Her gift for fixing broken toys is amazing.
