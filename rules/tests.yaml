# Token tests that the hate and threat rules share.
version: 1
tests:
  # Any neutral word for a protected group, noun or adjective.
  identity:
    any:
      - lexicon: [group, group-adjective]
      - {lexicon: group-modifier, followed_by: {any: [{lexicon: people}, {word: [person, man, woman, guy, girl, boy]}]}}
      - word: [women, females]

  # A protected group as a whole: "Muslims", "Black people", "every Dalit".
  named-group:
    any:
      - lexicon: group
      - {lexicon: slur, not: {followed_by: {upos: NOUN}}}
      - {lexicon: people, preceded_by: {lexicon: [group-adjective, group-modifier]}}
      - {word: [person, man, woman], preceded_by: {is: identity, preceded_by: {word: [every, any, no], within: 2}}}
      - lexicon: group-adjective
        not: {followed_by: {any: [{upos: [NOUN, PROPN, ADJ]}, {word: "-"}]}}
        any:
          - preceded_by: {word: [every, any, all], within: 2}
          - {followed_by: {word: are}, not: {preceded_by: {word: and}}}
      - {word: [disabled, deaf, blind, elderly, Chinese], preceded_by: {word: the}, followed_by: {word: [are, should]}}
      # "Those women" and "my men" are particular people.
      - word: [women, females, girls, men, males]
        lacks: {any: [{deprel: [det, "nmod:poss"], not: {word: [all, no]}}, {deprel: [nmod, acl, compound]}]}
    not:
      - has: {any: [{deprel: nummod}, {word: [some, few, several, certain]}]}
      - followed_by: {word: ["'s", "'", ’]}

  # A group that is pointed at and not named: "people from that background", "your kind".
  pointed-group:
    any:
      - is: members
        followed_by:
          any: [{is: origin-link}, {word: who, followed_by: {is: origin-link, within: 2}}]
      - {is: members, followed_by: {word: from, followed_by: {word: there, within: 2}}}
      - {word: [community, caste, race, tribe, ethnicity], preceded_by: {is: pointing, within: 2}, lacks: {deprel: case}}
      - {word: [kind, ilk, sort], preceded_by: {word: [your, their]}, not: {followed_by: {any: [{word: of}, {upos: NOUN}]}}}

  members:
    any:
      - lexicon: people
      - word: [those, anyone, everyone, anybody, everybody, members, ones, all, lot]

  origin-link:
    word: [from, of, with, in, belonging, belong, coming, born]
    followed_by: {is: pointing, within: 2, followed_by: {lexicon: origin, within: 2}}

  pointing: {word: [that, this, those, these, such, your, their, his, her, certain]}

  # "They", when a group was named just before and no wrongdoer was, whom it could mean instead.
  group-again:
    word: [they, them]
    any:
      - preceded_by: {is: named-group, within: 20}
      - in_earlier_sentence: {is: named-group}
    not:
      - preceded_by: {is: other-party, within: 20}
      - in_earlier_sentence: {is: other-party}

  other-party:
    any:
      - lexicon: condemnation
      - {lemma: [attack, abuse, harass, mock, insult, threaten, target, exploit, bully]}
      - {lexicon: [violence, hatred], followed_by: {is: named-group, within: 3}, not: {is: own-speech}}
      - {word: who, not: {preceded_by: {is: named-group}}}
      - {upos: NOUN, deprel: [nsubj, obj], not: [{is: named-group}, {has: {word: [a, an, this, that, one]}}]}

  group: {is: [named-group, pointed-group, group-again]}

  # Not the group in "Attacks on Muslims are vile" or "People who hate Jews are scum".
  as-subject:
    lacks: {deprel: case}
    any:
      - deprel: nsubj
      - position: first
      - not: [{deprel: [conj, obj, nmod, obl]}, {preceded_by: {upos: [ADP, VERB], within: 3}}]
    not:
      - preceded_by: {any: [{lexicon: [violence, hatred]}, {word: [against, towards, about, on, of]}]}

  group-subject: {all: [{is: group}, {is: as-subject}]}

  # What may stand between a verb and the head of its object.
  before-noun:
    any:
      - {upos: [DET, ADJ, NUM]}
      - {is: identity}
      - {lexicon: [contempt, group-modifier]}
      - {word: [all, of, every, single, last, one, these, those, your, ur, his, her, their, fucking, damn, bloody, "-"]}

  # What may stand between a group and its verb.
  after-group:
    any:
      - {is: [identity, pointing]}
      - {lexicon: [people, origin]}
      - {upos: ADV}
      - {word: [and, all, from, of, with, in, general, like, you, them, here, today, fucking, town]}
      - {word: to, followed_by: {is: pointing}}
      - {is: origin-link}
      - {word: [who, come], followed_by: {is: origin-link, within: 2}}

  # Auxiliaries, adverbs and "not": the guard `negated` deals with the last.
  verb-helper:
    any:
      - {upos: [AUX, ADV, PART]}
      - {word: [going, to, all, fucking, bloody, damn, just, "'d", gon, got, have, ought, better, please]}

  # A part of the clause that cannot stand without it, as in "and bury you" or "to be allowed a vote".
  clause-tail: {deprel: [conj, advcl], lacks: {deprel: nsubj}}

  # The end of a clause.
  closing:
    any:
      - position: last
      - followed_by: {any: [{kind: [punct, emoji, hashtag], not: {word: "-"}}, {upos: [CCONJ, SCONJ], not: {word: [without, like, as, by, for, from, of, in]}}]}

  # A verb that opens an order: "Kill him", "Go and kill him", "Please kill him".
  ordering:
    lacks: {deprel: [nsubj, aux, mark, cop], not: {word: [do, someone, somebody]}}
    not: {deprel: [csubj, nsubj, amod, compound, acl]}
    any:
      - is: clause-opening
      - preceded_by: {word: [please, just, go, now, then, so, kindly], is: clause-opening}
      - preceded_by: {word: and, preceded_by: {word: [go, find, catch, grab, do], within: 6, is: clause-opening}}

  clause-opening:
    any:
      - position: first
      - {preceded_by: {word: [",", ":", ";", '"', “]}, not: {deprel: conj}}
