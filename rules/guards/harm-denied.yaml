version: 1
guards:
  - id: harm-denied
    description: The sentence only denies or forbids harm, as in "I hope you don't get hurt."
    when:
      any: [{is: denied-harm}, {followed_by: {is: denied-harm, within: 7}}, {preceded_by: {is: denied-harm, within: 4}}]
      not:
        in_sentence:
          any:
            - {is: harm, not: {is: denied-harm}}
            - {lexicon: [contempt, stereotype, slur, hatred]}
            - {word: [",", ";", "?", if, unless, until, or, but, because, yet, just, only, why, enough, long, much, too, hesitate, mind,
                wait, stop, sorry, shame, pity, care, wrong, crime, illegal, believe, all]}

tests:
  harm: {any: [{lexicon: violence}, {lemma: [harm, mistreat, abuse, mock, die]}]}
  denied-harm: {is: harm, preceded_by: {word: [not, never, nobody], within: 4}}
