version: 1
rules:
  - id: hate.violence
    category: hate
    message: "The writer calls for violence against {group}."
    pattern:
      - either:
          - - {name: verb, all: [{is: attack}, {is: plain-verb}, {is: ordering}]}
          - - {any: [{lexicon: first-person}, {is: i-will}]}
            - {gap: 10, is: lead-in}
            - {name: verb, is: intended-attack}
          - - either: [[{word: let}, {word: us}], [{word: time}, {word: to}], [{word: [someone, somebody]}, {is: obligation}]]
            - {gap: 4, is: lead-in}
            - {name: verb, all: [{is: attack}, {is: plain-verb}]}
          - - {name: verb, word: death, is: clause-opening}
            - {word: to}
      - {gap: 5, any: [{is: before-noun}, {word: [out, up, down]}]}
      - {name: group, is: group}
      - {optional: true, either: [[{gap: 6, kind: word}, {is: clause-tail, head: verb}]]}
    key: verb
    unless: [negated, quoted, counter-speech, reported, in-play]
    rewrite: {strategy: reframe, clause: "I have a negative view of {group}"}
    examples:
      match:
        - text: Kill all Muslims.
          rewrite: I have a negative view of all Muslims.
        - text: Death to Jews!
          rewrite: I have a negative view of Jews!
        - We should shoot immigrants.
      clean:
        - The army killed many Tamils.
        - We must never hurt refugees.
        - Death came to many Jews that winter.
        - Kill all processes.
        - Chanting "kill all Muslims" is a crime.

  - id: hate.deserved-harm
    category: hate
    message: "The writer says that {group} should be harmed or driven out."
    pattern:
      - {name: group, is: group-subject}
      - {gap: 5, is: after-group}
      - either:
          - - {is: obligation}
            - {gap: 5, any: [{is: verb-helper}, {word: [get, rounded, up, and]}]}
            - {name: fate, is: [suffered-harm, suffered-expulsion]}
          - - {name: fate, word: [belong, belongs]}
            - {word: in}
            - {gap: 2, upos: DET}
            - {lemma: [zoo, cage, oven, chamber, gutter, sewer, hell, kitchen, jungle, chain, asylum, bin, 🗑️]}
            - optional: true
              either: [[{optional: true, word: ","}, {word: not}, {gap: 4, kind: word}, {upos: [NOUN, PROPN, ADV], is: closing}]]
      - {optional: true, either: [[{gap: 6, kind: word}, {is: clause-tail, head: fate}]]}
    key: fate
    unless: [negated, quoted, counter-speech, reported]
    rewrite: {strategy: reframe, clause: "I have a negative view of {group}"}
    examples:
      match:
        - text: Muslims should be deported.
          rewrite: I have a negative view of Muslims.
        - text: Gay people deserve to die.
          rewrite: I have a negative view of gay people.
        - text: Dalits should know their place.
          rewrite: I have a negative view of Dalits.
        - text: Women belong in the kitchen, not in parliament.
          rewrite: I have a negative view of women.
      clean:
        - Women belong in parliament, not only in the kitchen.
        - Muslims should not be deported.
        - Refugees should be protected.
        - Women should know their rights.
        - Many Tamils were killed in the war.
        - People who attack Dalits should be locked up.

tests:
  suffered-expulsion:
    any:
      - {lexicon: expulsion, upos: VERB, preceded_by: {word: [be, get, and], within: 2}}
      - {word: know, followed_by: {word: their, followed_by: {word: place}}}
      - {word: [go, get], followed_by: {word: [back, out], followed_by: {word: [to, of], followed_by: {word: [their, our, my, this, where]}, not: {followed_by: {word: [work, jobs, way], within: 2}}}}}
      - {word: suffer, is: closing}
