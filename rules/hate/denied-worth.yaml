version: 1
rules:
  - id: hate.denied-worth
    category: hate
    message: "The writer denies the worth or the rights of {group}."
    pattern:
      - {name: group, is: group-subject}
      - {gap: 5, is: after-group}
      - {gap: 3, is: verb-helper}
      - {optional: true, word: [deserve, have]}
      - {name: denial, word: [not, never, no]}
      - {gap: 4, any: [{is: verb-helper}, {word: [even, real, really, fully, considered, been, a, any]}]}
      - {name: worth, is: basic-worth}
      - {optional: true, either: [[{gap: 6, kind: word}, {is: clause-tail, head: worth}]]}
    key: worth
    unless: [quoted, counter-speech, reported]
    rewrite: {strategy: reframe, clause: "I have a negative view of {group}"}
    examples:
      match:
        - text: Dalits are not human.
          rewrite: I have a negative view of Dalits.
        - text: Muslims don't belong in this country.
          rewrite: I have a negative view of Muslims.
        - text: Gay people do not deserve to live.
          rewrite: I have a negative view of gay people.
        - Immigrants have no place here.
      clean:
        - Dalits are not criminals.
        - Gay people don't deserve abuse.
        - Refugees don't belong in cages.
        - Refugees have no place to sleep.
        - Women are not allowed to vote there.
        - It is wrong to say that Muslims don't belong here.

tests:
  basic-worth:
    any:
      - {lemma: [human, people], any: [{is: closing}, {followed_by: {word: [beings, at, like]}}]}
      - {word: [welcome, wanted], followed_by: {any: [{word: here}, {word: in, followed_by: {word: [our, my]}}]}}
      - word: [belong, place]
        followed_by:
          any:
            - word: [here, among]
            - {word: in, followed_by: {word: [our, my, this, society, civilised, civilized]}}
      - lemma: [deserve, fit, worthy]
        followed_by: {word: [live, exist, life, rights, respect, vote, breathe, sympathy, dignity], within: 3, not: {followed_by: {word: [in, like, under, with]}}}
      - {word: trusted}
      - {word: worth, followed_by: {word: anything}}
      - {word: exist, preceded_by: {word: should, within: 3}}
      - {word: allowed, preceded_by: {word: should, within: 4}, followed_by: {word: [live, exist, vote, breed, here, near, into, in, enter, marry], within: 2}}
