version: 1
rules:
  - id: profanity.suck
    category: profanity
    message: "{verb} is a coarse word for being bad."
    pattern:
      - name: verb
        lexicon: suck
        not: {is: opens-a-remark, word: suck}
        any:
          - {is: ends-a-phrase, not: {preceded_by: {word: [to, a, can, not],
              not: {preceded_by: {word: going}}}}}
          - followed_by: {word: [at, so, and, but, because, when, now, too, big, as, for, if, to, ass, balls,
              lol, though, anyway, right, i]}
            not: {preceded_by: {word: to}}
          - {word: sucks, followed_by: {word: [that, how]}, preceded_by: {word: [it, really]}}
          - {word: [sucks, sux], not: {followed_by: {any: [{upos: [DET, NOUN, PRON, ADP, ADJ]},
              {word: [up, in, out, down, away]}]}}}
        lacks: {deprel: nsubj, lemma: [baby, infant, calf, pump, vacuum, mosquito]}
    unless: [negated, quoted, mentioned, about-oneself]
    rewrite: {strategy: substitute}
    examples:
      match:
        - text: This app sucks.
          rewrite: This app is bad.
        - text: You suck at this.
          rewrite: You are bad at this.
      clean:
        - The pump sucks water from the well.
        - He was sucked into the debate.
        - I suck at chess.
