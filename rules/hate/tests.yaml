# The parts of a sentence that says what a group is.
version: 1
tests:
  # Someone other than the writer who holds the view, as in "He thinks that...".
  speaker:
    deprel: nsubj
    followed_by: {is: holding-view}
    not: {word: [i, we, who, that, it, you]}

  holding-view: {lemma: [say, think, believe, claim, insist, reckon]}

  copula:
    any:
      - word: [are, is, be, been, "'s", "=", remain]
      - {word: r, not: {position: first}}

  # What may stand between the copula and the word that it asserts.
  before-predicate:
    any:
      - {upos: [DET, ADV, ADJ], not: {word: [less, least, often, sometimes, rarely, wrongly, how]}}
      - {lexicon: contempt}
      - {word: [not, never, all, such, just, like, born, fucking, bloody, damn, pure, total, bunch, pack, load, pile]}
      - {word: of, preceded_by: {word: [bunch, pack, load, pile, kind]}}
      - {word: nothing, followed_by: {word: [but, more]}}
      - {word: [but, than], preceded_by: {word: [nothing, worse, lower, better], within: 2}}
      - {word: [",", and], preceded_by: {upos: ADJ}, followed_by: {lexicon: contempt}}

  # Not "animal" in "animal lovers", or "awful" in "awful at queueing".
  whole-predicate:
    not:
      - {upos: [NOUN, PROPN], followed_by: {upos: NOUN, not: {lexicon: [dehumanising, stereotype]}}}
      - {upos: ADJ, followed_by: {word: [at, about, if, when, for, after, from, today], not: {followed_by: {word: [heart, birth]}}}}
      - followed_by: {word: "-"}
