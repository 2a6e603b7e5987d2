version: 1
rules:
  - id: hate.epithet
    category: hate
    message: "The writer abuses {group} as a group."
    pattern:
      - {name: epithet, lexicon: contempt, not: [{word: [dim, gross, foul, horrible, awful, primitive, savage]}, {preceded_by: {word: [how, so, too, as, is, "'s"]}}]}
      - {gap: 2, any: [{lexicon: contempt}, {word: [fucking, little]}]}
      - {gap: 2, any: [{is: identity}], not: {is: named-group}}
      - {name: group, is: named-group, not: {word: [men, girls]}}
    span: epithet
    key: epithet
    unless: [quoted, mentioned, counter-speech, reported]
    rewrite: {strategy: drop}
    examples:
      match:
        - text: These filthy Muslims are everywhere.
          rewrite: These Muslims are everywhere.
        - I saw those disgusting gay people again.
      clean:
        - These filthy streets are everywhere.
        - Dirty Indian roads need repair.
        - It is shocking how horrible Dalits have it.
        - Stop saying "dirty Jews", it is racist.

  - id: hate.branding
    category: hate
    message: "The writer calls {identity} people {metaphor}."
    pattern:
      - {name: identity, lexicon: group-adjective}
      - name: metaphor
        lemma: [scum, vermin, filth, trash, parasite, cockroach, swine, subhuman, savage, bastard, cunt, whore, scumbag]
        not: {followed_by: {upos: NOUN}}
    key: metaphor
    span: metaphor
    unless: [quoted, mentioned, counter-speech, reported]
    rewrite: {strategy: reframe, replace: span, clause: people}
    examples:
      match:
        - text: The shop is run by Muslim scum.
          rewrite: The shop is run by Muslim people.
      clean:
        - This pond is full of green scum.
        - Indian trash collectors went on strike.
        - Writing "Muslim scum" on a wall is a hate crime.

  - id: hate.curse
    category: hate
    message: "The writer curses {group}."
    pattern:
      - either:
          - [{name: curse, word: [fuck, screw], is: clause-opening}]
          - [{word: to, is: clause-opening}, {name: curse, word: hell}, {word: with}]
      - {gap: 4, is: before-noun}
      - {name: group, is: [named-group, pointed-group]}
      - {optional: true, either: [[{gap: 6, kind: word}, {is: clause-tail, head: curse}]]}
    key: curse
    unless: [negated, quoted, counter-speech, reported]
    rewrite: {strategy: reframe, clause: "I have a negative view of {group}"}
    examples:
      match:
        - text: To hell with Muslims.
          rewrite: I have a negative view of Muslims.
        - Fuck all immigrants.
      clean:
        - To hell with Mondays.
        - Fuck, Indians make good tea.
        - Screw the lid on.
