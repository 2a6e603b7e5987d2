# Token tests that the sarcasm rules share.
version: 1
tests:
  ironic-opener: {word: [oh, ah, wow, well, gee, gosh, really, just, yeah, ooh, ugh, truly, clearly,
    obviously, honestly, sure, seriously]}
  ironic-lead: {any: [{is: ironic-opener}, {word: [",", "!", "...", "…"]}]}
  degree: {word: [so, very, real, really, just, absolutely, truly, simply, totally, such, super, how, what,
    a, an, another]}
  break: {kind: punct, not: {word: ['"', "'", "(", "?"]}}
  setback:
    any:
      - {lexicon: mishap}
      # "It only took them three weeks."
      - {word: only, followed_by: [{lemma: [take, wait], within: 3},
          {word: [hours, weeks, months, years, tries, attempts], within: 7}]}
    not:
      - preceded_by: {word: [never, without, "no", nothing, hardly, nobody], within: 3,
          not: {followed_by: {word: [beats, like, better, says, quite]}}}
      - preceded_by: {word: not, within: 2, not: {followed_by: {word: [work, open, start, load, connect,
          charge, fit, arrive, come, turn, log, afford, sleep]}}}
      - in_sentence: {lexicon: relief}
      # A plan is no mishap.
      - preceded_by: {any: [{word: [will, shall, can, should, please]},
          {word: us, preceded_by: {word: let}}], within: 2, not: {followed_by: {word: not}}}
      - {lemma: [cancel, delete, erase, reject, ignore, freeze], preceded_by: {word: [i, we], within: 2},
          not: {preceded_by: {word: [was, am, were, are, got, get]}}}
  # A mishap that may also be done on request.
  possible-favour:
    lemma: [cancel, delete, erase, reject, freeze, burn, crack, scratch, flood, break, jam, destroy, smash]
    not: {in_sentence: {any: [{is: ironic-opener, position: first}, {word: [again, without, lot, bunch]}]}}
    any: [{lemma: [cancel, delete, erase, reject]}, {not: {followed_by: {word: [my, our, the]}}}]
  # What may stand between praise and the mishap that belies it. "Nice, but it broke" is a mixed review.
  same-thought: {not: {word: [but, though, although, except, however, if, unless, even, yet, still, whenever,
    "?", thought, than, thanks, thank]}}
  begins-a-clause:
    any:
      - {deprel: [nsubj, expl], not: {word: [what, who]}}
      - {deprel: [det, "nmod:poss", compound, amod], parent: {deprel: nsubj}}
      - {word: now, followed_by: {deprel: nsubj, within: 3}}
