version: 1
rules:
  - id: sarcasm.praised-mishap
    category: sarcasm
    severity: mild
    message: The writer cheers, and then tells of a mishap ({mishap}).
    # An exclamation, a word of praise, then what contradicts it.
    states:
      S0:
        - {to: S1, name: cry, any: [{is: [ironic-opener, degree]}, {word: [that, this]}], position: first}
        - {to: S2, name: praise, is: cheering, all: {is: opens-the-sentence}}
      S1:
        - {to: S1, any: [{is: [ironic-lead, degree]}, {word: ["'s", is, that]}]}
        - {to: S2, name: praise, is: cheering}
      S2:
        - {to: S2, name: praise, lemma: [job, work, idea, plan, move, thinking, stuff]}
        - {to: S3, word: [i, you, my, they, now, the, it], in_sentence: {word: oh, position: first}}
        - {to: S3, name: pause, is: break, followed_by: {is: begins-a-clause}}
      S3:
        - {to: S3, is: same-thought}
        - {to: ST, name: mishap, is: setback}
    accept: ST
    span: [cry, praise, pause]
    key: praise
    unless: [quoted, mentioned]
    rewrite: {strategy: literal, clause: I am not happy that, replace: span}
    examples:
      match:
        - text: Oh great, my flight is cancelled.
          rewrite: I am not happy that my flight is cancelled.
        - text: Wow, what a brilliant idea, you broke it again.
          rewrite: I am not happy that you broke it again.
      clean:
        - Oh great, my flight is on time.
        - Great, you fixed the broken tap.
        - Nice, but it broke in a week.
        - Perfect, nothing is missing.

  - id: sarcasm.cheered-nuisance
    category: sarcasm
    severity: mild
    message: The writer cheers a nuisance ({mishap}).
    pattern:
      - {name: cry, is: [ironic-opener, degree], position: first, optional: true}
      - {is: [ironic-lead, degree], repeat: 3, optional: true, preceded_by: {is: [ironic-lead, degree]}}
      - {name: praise, is: cheering, all: {is: opens-the-sentence}}
      - {name: job, lemma: [job, work, idea, plan, move, thinking], optional: true}
      - {is: break, not: {followed_by: {is: begins-a-clause}}}
      - {gap: 8, is: same-thought}
      - {name: mishap, is: setback}
    span: [cry, praise, job]
    key: praise
    unless: [quoted, mentioned]
    rewrite: {strategy: literal, clause: I am not impressed, replace: span}
    examples:
      match:
        - text: Yay, another power cut.
          rewrite: I am not impressed, another power cut.
      clean:
        - Yay, another holiday.
        - Hooray, no more traffic.

  - id: sarcasm.cheer-beside-mishap
    category: sarcasm
    severity: mild
    message: "{praise} is said of a mishap."
    pattern:
      - {name: cry, any: [{is: [ironic-opener, degree]}, {word: that}], all: {is: starts-a-phrase},
          optional: true}
      - {any: [{is: [ironic-lead, degree]}, {word: ["'s", is]}], repeat: 3, optional: true,
          preceded_by: {any: [{is: [ironic-lead, degree]}, {word: [that, "'s", is]}]}}
      - name: praise
        is: cheering
        all: {is: ends-the-sentence}
        not:
          - {word: [good, nice, beautiful, cool, fine, sweet, kind, fun, amazing, incredible, impressive,
              congratulations, congrats]}
          - {in_earlier_sentence: {lexicon: relief}}
          - {in_later_sentence: {any: [{lexicon: relief}, {word: [but, though, however, only]}]}}
        any:
          - all: {is: opens-the-sentence}
            any:
              - {in_earlier_sentence: {is: setback}, in_sentence: {word: [oh, just, well, how]}}
              - {in_later_sentence: {is: setback}, in_sentence: {word: [oh, just]}}
              - {in_earlier_sentence: {is: setback, in_sentence: {word: again}}}
              - {in_later_sentence: {is: setback, in_sentence: {word: again}}}
          - preceded_by: [{is: setback, within: 10}, {word: [",", "...", "-"], within: 3}]
            not: [{in_sentence: {word: [but, though, still, otherwise]}}, {deprel: [conj, amod]},
              {has: {deprel: nsubj}}]
    key: praise
    unless: [quoted, mentioned]
    rewrite: {strategy: literal, clause: that is not good, replace: span}
    examples:
      match:
        - text: Oh great. The bus is late again.
          rewrite: That is not good. The bus is late again.
        - text: My laptop crashed. Just perfect.
          rewrite: My laptop crashed. That is not good.
      clean:
        - The bus is here. Wonderful.
        - My laptop crashed, but the shop fixed it. Excellent.
        - The match was delayed and the food was great.

tests:
  cheering: {lexicon: [praise, cheer], not: {word: [good, fine, kind, cool, sweet],
    not: {followed_by: {word: [job, work, going]}}}}
  opens-the-sentence:
    not:
      preceded_by:
        within: 20
        kind: word
        not: [{is: [ironic-opener, degree]}, {word: [that, "'s", is, well, lucky, way, to, nice, nicely,
          good, top, full, exactly, i, we, my, best, the, living]}]
  ends-the-sentence: {any: [{position: last}, {followed_by: {position: last, word: [me, us, done, one, go]}}]}
