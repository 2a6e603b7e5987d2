# The hate grammar: a subject, a refusal or a verb of exclusion, and the group that is its target.
version: 1
rules:
  - id: hate.exclusion
    category: hate
    message: "The writer wants to shut {group} out."
    states:
      S0:
        - {to: S1, name: agent, word: [i, we]}
        - {to: S1, word: let, followed_by: {word: us}}
        - {to: S2, name: stance, lexicon: expulsion, all: [{is: plain-verb}, {is: ordering}]}
        - {to: REFUSED, name: stance, word: [not, never], followed_by: {word: [let, allow, hire, trust, rent]}, is: refusing-order}
      S1:
        - {to: S1, any: [{is: verb-helper}, {word: [us, need, want]}]}
        - {to: REFUSED, name: stance, word: [not, never], not: {is: denied-above}}
        - {to: S2, name: stance, lexicon: expulsion, preceded_by: {any: [{is: intention}, {word: [us, to]}], within: 3}}
      REFUSED: {to: S2, gap: 2, is: welcoming}
      S2:
        - {to: S2, any: [{is: before-noun}, {word: [to, more]}]}
        - {to: ST, name: group, is: group, all: [{is: shut-out}]}
    accept: ST
    key: stance
    unless: [negated, quoted, counter-speech, reported]
    rewrite: {strategy: reframe, clause: "{agent|I} {have} a negative view of {group}"}
    examples:
      match:
        - text: We don't want Dalits here.
          rewrite: We have a negative view of Dalits.
        - text: We should ban Muslims from this country.
          rewrite: We have a negative view of Muslims.
        - text: Deport all immigrants.
          rewrite: I have a negative view of all immigrants.
        - Never trust Biharis.
      clean:
        - We don't exclude Dalits.
        - We should not ban Muslims.
        - We don't want Dalits to suffer.
        - We don't want refugees sleeping in the cold.
        - We don't want mosquitoes here.
        - We don't allow women to be harassed.
        - The old law excluded women.

tests:
  welcoming:
    lemma: [want, need, allow, let, accept, welcome, tolerate, trust, like, hire, serve, rent, respect, stand, bear, stomach]
    preceded_by: {any: [{word: [not, never]}, {upos: [ADV, PART]}]}

  refusing-order: {any: [{position: first}, {preceded_by: {word: do, position: first}}]}

  # The group itself is refused, and not something that might happen to it.
  shut-out:
    any:
      - is: closing
      - followed_by: {word: [here, around, near, anywhere, into, from, out, back, now, anymore, at, as, coming, living, moving]}
      - followed_by: {word: in, followed_by: {word: [our, my, this]}}
    not:
      - followed_by: {word: to, within: 2}
      - followed_by: {word: [poverty, fear, danger, prison, jail, cages, camps], within: 4}
