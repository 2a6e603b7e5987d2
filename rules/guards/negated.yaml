version: 1
guards:
  - id: negated
    description: The claim is denied, as in "You aren't an idiot" or "I don't think you're stupid".
    when:
      # Two denials cancel out.
      any:
        - {is: denied-here, not: {is: denied-above}}
        - {is: denied-above, not: {is: denied-here}}
      not:
        # "No one is more stupid than you" and "I've never met such a fool" deny nothing.
        - preceded_by: {word: [more, bigger, greater, worse, such], within: 2, not: {preceded_by: {word: no}}}
        - {preceded_by: {word: as, within: 3}, followed_by: {word: as, within: 2}}
        - {followed_by: {word: than}, not: {preceded_by: {word: no, within: 2}}}
        - preceded_by: {word: but, within: 3, preceded_by: {word: nothing}}
        # Nor do "Don't be an idiot" and "if you weren't so stupid".
        - preceded_by: {word: be, within: 6, preceded_by: {word: not, preceded_by: {word: do}}}
        - preceded_by: {word: so, preceded_by: {word: [if, wish], within: 5}}
        # Nor "You can't be this stupid" and "Not this stupidity again".
        - preceded_by: {word: [this, that, so], preceded_by: {word: be, preceded_by: {word: [can, could], within: 3}}}
        - preceded_by: {word: [this, that], preceded_by: {word: not}}
          followed_by: {word: again}

tests:
  denial:
    lexicon: negation
    not:
      - {word: no, any: [{deprel: discourse}, {followed_by: {kind: punct}}, {followed_by: {word: [you, i, we, he, she]}}]}
      # A question such as "Aren't you...?" or "Why don't you...?" expects a yes.
      - {word: not, followed_by: {word: [you, he, she, they, we, i, someone, somebody]}}
      - {word: not, preceded_by: {upos: AUX, position: first, not: {word: do}}, in_sentence: {word: "?"}}
      - {word: not, preceded_by: {word: why, within: 3}}
      - {followed_by: {word: [just, simply]}, not: {preceded_by: {word: [can, could, should]}}}
      - followed_by: {word: [wait, hesitate, mind, rest, deny], within: 2}
      - {followed_by: {word: believe}, preceded_by: {word: [can, could]}}

  has-denial:
    any:
      - has: {is: denial, not: {deprel: [conj, parataxis, obl, nmod]}}
      - has: {deprel: nsubj, has: {is: denial, deprel: [det, advmod]}}
      # "Not all of them", wherever the parser hangs the "not".
      - has: {deprel: nsubj, preceded_by: {word: [all, every], within: 3, preceded_by: {is: denial, word: not}}}

  denied-here:
    any:
      - {is: has-denial, not: {deprel: vocative}}
      - preceded_by: {is: denial}
      - preceded_by: {word: [a, an, that, so, very, really, even, ever, be, to, more], preceded_by: {is: denial}}
      - {deprel: [amod, compound], parent: {is: has-denial, has: {deprel: cop}}}
      - {deprel: conj, has: {word: [or, nor]}, lacks: {deprel: nsubj}, parent: {is: has-denial}}

  # A verb whose denial carries over to the clause under it.
  denied-attitude:
    lemma: [think, believe, say, mean, suggest, imply, claim, call, consider, find, regard, see, treat, want, wish,
            hope, intend, plan, try, go, dream, threaten, deserve, need, should, true, like, let, reason, way]
    any:
      - is: has-denial
      - preceded_by: {word: [i, we], preceded_by: {word: would, preceded_by: {word: why}}}

  denied-above:
    any:
      - {deprel: [ccomp, xcomp, csubj, acl], parent: {is: denied-attitude}}
      - {deprel: xcomp, parent: {deprel: [ccomp, xcomp], parent: {is: denied-attitude}}}
      - {deprel: [obj, obl, advcl], parent: {is: denied-attitude, lemma: [call, consider, regard, treat, dream, wish]}}
      - {deprel: amod, parent: {deprel: [ccomp, xcomp], parent: {is: denied-attitude}}}
      - preceded_by: {word: that, within: 5, preceded_by: {is: denial, word: not}}
