version: 1
guards:
  - id: quoted
    description: The words are in quotation marks, and the text around them condemns or questions them.
    when: {is: condemned-quotation}

tests:
  condemned-quotation:
    quoted: true
    not: {is: endorsed}
    any:
      - in_sentence: {is: quotation-frame}
      - in_earlier_sentence: {is: quotation-frame}
      - in_later_sentence: {is: quotation-frame}

  quotation-frame:
    quoted: false
    any:
      - {is: condemning, lexicon: condemnation}
      - {is: condemning, in_sentence: {lexicon: speech, quoted: false, not: {is: own-speech}}}
      - {is: condemning, in_earlier_sentence: {is: attributing}}
      # '"..." is a lie', or "That is vile."
      - is: condemning
        preceded_by: {lemma: be, within: 3, preceded_by: {word: [that, this, which, '"', ”, "'", ’]}}
      - {is: challenged-speech}
      # '"..."? What is wrong with you?'
      - {is: condemning, in_earlier_sentence: {word: "?", quoted: false, preceded_by: {is: quotation-mark}}}
      - {word: [think, believe, say], preceded_by: {word: you, preceded_by: {word: if}}}

  # A word of blame that is neither denied nor aimed at a group.
  condemning:
    lexicon: [condemnation, disapproval]
    quoted: false
    not:
      - {has: {deprel: nsubj, any: [{is: named-group}, {word: they}]}, not: {preceded_by: {word: is, within: 2}}}
      - {is: denied-here, not: {preceded_by: {word: [not, no, never], within: 3}, lexicon: disapproval, is: blame-by-denial}}
      - followed_by: {is: identity}
      - preceded_by: {word: are, within: 2, preceded_by: {is: named-group}}
      - preceded_by: {word: you, not: {preceded_by: {upos: VERB}}}
      - preceded_by: {word: [me, am], within: 2, not: {preceded_by: {lemma: make}}, followed_by: {lexicon: condemnation, within: 2}}
      - {word: mean, upos: VERB}

  # The last words of phrases such as "not okay", whose denial is the blame.
  blame-by-denial:
    word: [ok, okay, acceptable, right, true, cool, funny, nice, fine, fair, on, welcome, allowed, tolerate, tolerated,
           place, excuse, decent]

  own-speech:
    any:
      - preceded_by: {word: [i, we, my, our]}
      - preceded_by: {upos: [AUX, ADV], preceded_by: {word: [i, we]}}

  attributing: {lexicon: speech, quoted: false, not: {is: own-speech}}

  # "Stop saying", "you can't just call", "how could you write".
  challenged-speech:
    lemma: [say, call, write, type, post, tweet, shout, chant, claim, suggest, spread, use, label, brand, compare]
    quoted: false
    any:
      - preceded_by: {word: [stop, quit], within: 2, not: {is: denied-here}}
      - preceded_by: {is: denial, within: 3, not: {preceded_by: {word: [i, we], within: 2}}}
      - preceded_by: {word: never, within: 2}
      - preceded_by: {word: [can, could, would], within: 2, preceded_by: {word: [how, who], within: 3}}
      - preceded_by: {word: [you, anyone, someone, people], within: 2, preceded_by: {word: [how, why], within: 2}}

  endorsement: {lexicon: endorsement, quoted: false, not: {is: [denied-here, denied-above]}}

  endorsed:
    any:
      - in_sentence: {is: endorsement}
      - in_later_sentence: {is: endorsement}
