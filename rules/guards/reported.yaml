version: 1
guards:
  - id: reported
    description: The words are someone else's, told by their victim or in a report of a case.
    when:
      not: {is: endorsed}
      any:
        - {is: accusation}
        - ancestor: {is: accusation}
          not: {is: own-clause}
        - {quoted: true, in_sentence: {is: accusation}}

tests:
  own-clause:
    quoted: false
    any: [{has: {deprel: nsubj, word: [i, we]}}, {parent: {has: {deprel: nsubj, word: [i, we]}}}]

  accusation:
    quoted: false
    lacks: {deprel: nsubj, word: [i, we]}
    any:
      - word: [threatened, threatening, threatens, allegedly]
      - word: [said, says, told, shouted, yelled, screamed, wrote, texted, messaged, posted, chanted, sent]
        has: {deprel: nsubj}
        any:
          - followed_by: {word: [me, us], within: 2}
          - descendant: {word: [me, us], deprel: obj, parent: {lexicon: violence}}
          - in_sentence: {word: [police, court, jury, prosecutors, witness, witnesses, complaint, arrested, charged], quoted: false}
