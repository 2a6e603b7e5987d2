version: 1
rules:
  - id: profanity.oath
    category: profanity
    message: "{word} is an oath."
    pattern:
      - {name: word, lexicon: exclamation, is: sense-oath,
          any: [{preceded_by: {kind: word, within: 20}},
          {followed_by: {kind: word, within: 20, not: {lexicon: exclamation, word: [hell, shit, damn]}}},
          {in_earlier_sentence: {kind: word}}]}
    rewrite: [{strategy: drop}, {strategy: substitute}]
    examples:
      match:
        - text: Shit, I forgot my keys.
          rewrite: I forgot my keys.
        - text: Hell, even I could do that.
          rewrite: Even I could do that.
      clean:
        - Hell is a town in Norway.
        - War is hell.
        - They spoke of heaven, hell, and judgement.

  - id: profanity.lone-oath
    category: profanity
    message: "{word} is an oath."
    pattern:
      - name: word
        lexicon: exclamation
        all: [{position: first}, {position: last}]
        not: {in_earlier_sentence: {kind: word}}
    rewrite: {strategy: substitute}
    examples:
      match:
        - text: Fuck!
          rewrite: Oh no!
      clean:
        - Duck!
        - Shoot!
