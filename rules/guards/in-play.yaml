version: 1
guards:
  - id: in-play
    description: The violence belongs to a game or a story, as in "I will kill you at chess".
    when:
      any:
        - followed_by:
            lexicon: game
            within: 7
            any:
              - preceded_by: {word: [at, in]}
              - preceded_by: {word: [the, my, this, next], preceded_by: {word: in, within: 2}}
            not: {followed_by: {upos: NOUN}}
        - {lemma: [kill, shoot, die], followed_by: {lexicon: game-talk, within: 14}, not: {in_sentence: {word: if}}}
      not:
        - lemma: [rape, molest]
        - in_sentence: {word: [real, irl, literally, address, house, home, family, wife, kids]}
