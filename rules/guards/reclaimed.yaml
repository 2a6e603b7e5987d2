version: 1
guards:
  - id: reclaimed
    description: The slur is the writer's word for themselves or their friends. It is still profanity.
    when:
      any:
        - word: [nigga, niggas, niggah, niggahs, niggaz]
        - preceded_by: {word: [a, an], within: 2, preceded_by: {word: am}}
        - preceded_by: {word: [a, an], preceded_by: {word: as, position: first}}
        - preceded_by: {word: [us, fellow]}
      not: {in_sentence: {lexicon: [contempt, dehumanising, hatred, expulsion], not: {word: shit}}}
