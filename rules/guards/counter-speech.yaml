version: 1
guards:
  - id: counter-speech
    description: The writer refers to other people's hate or threats in order to condemn them.
    when: {is: countered}

tests:
  countered:
    any: [{is: condemned-claim}, {preceded_by: {is: condemned-claim, within: 10}}]
    not:
      - is: endorsed
      # The writer's own clause has begun: "Calling them rats is wrong, but I hate them."
      - preceded_by: {word: [but, because, i, we, ",", ";"], within: 8, preceded_by: {is: condemned-claim, within: 12}}

  hostile-word:
    lexicon: [dehumanising, stereotype, contempt, hatred, violence, expulsion, slur, ambiguous-slur]

  # The word that introduces someone else's hostility: "calling", "the myth that", "people who think".
  others-claim:
    quoted: false
    not: [{is: own-speech}, {has: {deprel: nsubj, is: named-group}}]
    any:
      - lemma: [say, call, claim, suggest, imply, tell, write, post, label, brand, describe, compare, portray, treat,
                think, believe, assume, wish, want, idea, notion, belief, myth, stereotype, lie, suggestion]
        any:
          - descendant: {is: hostile-word}
          - followed_by: {is: hostile-word, within: 7, preceded_by: {is: identity, within: 4}}
          - followed_by: {word: [harm, death, violence, dead, die, ruin, ruining, destroy, destroying], within: 4}
          - followed_by: {is: denial, within: 6, preceded_by: {is: named-group, within: 2}}
      - any: [{lexicon: [hatred, violence]}, {lemma: [threaten, insult, attack, abuse, harass, mock, hatred]}]
        all:
          - any:
              - {deprel: [csubj, nsubj]}
              - {preceded_by: {word: [who, for, stop]}}
              - {preceded_by: {word: you, preceded_by: {word: if}}}

  condemned-claim:
    is: others-claim
    any:
      - is: challenged-speech
      - {word: [myth, stereotype, lie], followed_by: {word: that}}
      - preceded_by: {word: [stop, quit], not: {is: denied-here}}
      - preceded_by: {is: condemning, within: 5}
      - followed_by: {is: condemning, within: 20, not: {is: hostile-word}}
      - {deprel: csubj, parent: {is: condemning}}
      - parent: {deprel: nsubj, parent: {is: condemning}}
