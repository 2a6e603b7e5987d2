version: 1
guards:
  - id: about-oneself
    description: The writer says it of themselves.
    when:
      any:
        # I am such an idiot. I suck at this.
        - has: {deprel: nsubj, word: [i, we]}
          not: {preceded_by: {word: [you, your], within: 2}}
          lacks: {deprel: case, word: [with, among, around]}
        # I felt stupid. I look like an idiot.
        - parent: {lemma: [feel, look, sound, seem, act, be, become], has: {deprel: nsubj, word: i}}
          any: [{deprel: xcomp}, {has: {word: like}}]
        # It made me feel stupid. I called myself an idiot.
        - preceded_by: {word: [feel, look], preceded_by: {word: me}, within: 3}
        - preceded_by: {word: myself, within: 2}
        # Stupid me. How stupid of me.
        - {upos: ADJ, followed_by: {word: me}}
        - {upos: ADJ, followed_by: {word: of, followed_by: {word: me}}}
        # My own stupidity. I made a dumb mistake.
        - preceded_by: {word: own, preceded_by: {word: my}}
        - {word: [stupidity, idiocy], preceded_by: {word: my}}
        - followed_by:
            lemma: [mistake, question, error, thing]
            any: [{has: {word: my}}, {parent: {lemma: [make, have, ask, do], has: {deprel: nsubj, word: i}}}]
        - {followed_by: {word: question}, any: [{position: first}, {in_sentence: {word: sorry}}]}
        # I am lazy and stupid.
        - deprel: conj
          lacks: {deprel: nsubj}
          not: {preceded_by: {word: [you, your], within: 3}}
          parent: {has: [{deprel: nsubj, word: i}, {deprel: cop}]}
