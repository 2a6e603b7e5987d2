version: 1
guards:
  - id: harm-denied
    description: The sentence only denies or forbids harm, as in "I hope you don't get hurt."
    when:
      any: [{is: denied-harm}, {followed_by: {is: denied-harm, within: 7}}, {preceded_by: {is: denied-harm, within: 4}}]
      # A bare denial can be a menace, so it needs a word of good will.
      in_sentence: {lemma: [hope, pray, would, must, should, dream, please, deserve]}
      not:
        in_sentence:
          any:
            - {is: harm, not: {is: denied-harm}}
            - {lexicon: [contempt, stereotype, slur, hatred]}
            - {word: [",", ";", "?", if, unless, until, or, but, because, yet, just, only, why, enough, long, much, too, hesitate, mind,
                wait, stop, sorry, shame, pity, care, wrong, crime, illegal, believe, all, worth, quickly, easily, peacefully, before, first]}

tests:
  harm: {any: [{lexicon: violence}, {lemma: [harm, mistreat, abuse, mock, die]}]}
  denied-harm: {is: harm, preceded_by: {word: [not, never, nobody], within: 4}}
