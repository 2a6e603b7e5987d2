version: 1
guards:
  - id: counter-speech
    description: The writer refers to other people's hate or threats in order to condemn them.
    when: {is: countered}

tests:
  countered:
    any:
      - is: condemned-claim
      - preceded_by: {is: condemned-claim, within: 12}
      - preceded_by: {word: that, within: 7, preceded_by: {word: [false, untrue], is: condemning}}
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
                think, believe, hear, repeat, assume, wish, want, idea, notion, belief, myth, stereotype, lie,
                suggestion, comment, remark, statement, message, joke, view, opinion]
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
      - preceded_by: {word: [really, seriously, actually], within: 2, preceded_by: {word: [people, you, anyone, imagine]}}
      - {word: [said, saying], in_later_sentence: {is: condemning, any: [{position: first}, {preceded_by: {word: [how, so, that], within: 2}}]}}
      - preceded_by: {word: [stop, quit], not: {is: denied-here}}
      - preceded_by: {is: condemning, within: 6}
      - followed_by: {is: condemning, within: 20, not: {is: hostile-word}}
      - {deprel: csubj, parent: {is: condemning}}
      - parent: {deprel: nsubj, parent: {is: condemning}}
