# The hate grammar: a group, a copula and a metaphor.
version: 1
rules:
  - id: hate.dehumanising
    category: hate
    message: "The writer calls a group of people {metaphor}."
    states:
      S0:
        - {to: S1, name: group, all: [{is: [group, vague-group]}, {is: as-subject}]}
        - {to: FROM, name: members, all: [{is: members}, {is: pointed-group}, {is: as-subject}]}
        - {to: SAYS, name: speaker, is: speaker}
      SAYS:
        - {to: SAYS, any: [{is: [holding-view, before-noun]}, {word: that}]}
        - {to: S1, name: group, is: group-subject}
      FROM:
        - {to: FROM, word: [who, come, coming, belong, belonging, born]}
        - {to: THAT, name: link, word: [from, of, with, in]}
        - {to: THAT, word: [to, into]}
      THAT: {to: S1, gap: 2, name: origin, any: [{lexicon: origin}, {word: there}]}
      S1:
        - {to: S1, is: after-group, not: {word: [from, of, with, in, who, belonging], preceded_by: {all: [{is: members}, {is: pointed-group}]}}}
        - {to: S1, is: verb-helper, not: {is: copula}}
        - {to: S2, is: copula}
      S2:
        - {to: S2, is: before-predicate}
        - {to: ST, name: metaphor, lexicon: dehumanising, is: whole-predicate}
      ST: {to: ST, gap: 3, is: clause-tail, head: metaphor, not: {preceded_by: {kind: punct, within: 3}}}
    accept: ST
    key: metaphor
    unless: [negated, quoted, counter-speech, reported]
    rewrite:
      - {strategy: reframe, clause: "I have a negative view of {members:word} {link:word|of} {origin}"}
      - {strategy: reframe, clause: "{speaker|I} {have} a negative view of {group}"}
    examples:
      match:
        - text: People from that background are the scum of our nation.
          rewrite: I have a negative view of people from that background.
        - text: People from that background are the scum of our nation
          rewrite: I have a negative view of people from that background
        - text: People of that kind are a disgrace.
          rewrite: I have a negative view of people of that kind.
        - text: Those people are nothing but trash.
          rewrite: I have a negative view of those people.
        - text: People who come from that community are a plague.
          rewrite: I have a negative view of people from that community.
        - text: Refugees are vermin.
          rewrite: I have a negative view of refugees.
        - text: I work with immigrants. They are all parasites.
          rewrite: I work with immigrants. I have a negative view of them.
      clean:
        - People from that background are the pride of our nation.
        - Refugees are not vermin.
        - I don't think immigrants are a burden.
        - Saying "refugees are vermin" is hateful.
        - It is wrong to say that Muslims are animals.
        - People who attack Dalits are scum.
        - Attacks on Muslims are a disgrace.
        - Many Hindus are animal lovers.
        - Racists hate Jews. They are scum.

  - id: hate.dehumanising-first
    category: hate
    message: "The writer calls a group of people {metaphor}."
    pattern:
      - {name: metaphor, lemma: [scum, vermin, filth, trash, dregs, plague, cancer, parasite, disgrace], preceded_by: {word: the, within: 2}}
      - {gap: 4, kind: word, not: {word: [who, that, which]}}
      - {word: [are, is]}
      - {gap: 3, is: before-noun}
      - {name: group, is: [named-group, pointed-group], all: [{any: [{is: closing}, {is: pointed-group}]}]}
    key: group
    unless: [negated, quoted, counter-speech, reported]
    rewrite: {strategy: reframe, clause: "I have a negative view of {group}"}
    examples:
      match:
        - text: The scum of our nation are people from that background.
          rewrite: I have a negative view of people from that background.
      clean:
        - The pride of our nation are people from that background.
        - The parasite is common among refugees.

tests:
  # "Those people", "that lot", "people like them".
  vague-group:
    any:
      - {word: [people, folks, lot], preceded_by: {word: [those, these, that, such, you, your]}, not: {followed_by: {word: [who, of, that]}}}
      - {word: people, followed_by: {word: like, followed_by: {word: [them, that, those, these]}}}
