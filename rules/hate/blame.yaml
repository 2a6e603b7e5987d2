version: 1
rules:
  - id: hate.blame
    category: hate
    message: "The writer paints {group} as a harm to everyone else."
    pattern:
      - {name: group, is: group-subject}
      - {gap: 5, is: after-group}
      - {gap: 3, is: verb-helper}
      - either:
          - - {name: verb, lemma: [ruin, destroy, wreck, poison, pollute, infest, infect, contaminate, corrupt, overrun, plague], upos: VERB}
            - {gap: 2, word: [the, whole, this, entire]}
            - {word: [our, my, everything, society, country, nation, world, place, civilisation, civilization]}
          - - {name: verb, lemma: [breed, multiply, stink, smell, swarm, behave, act]}
            - {word: like}
            - {gap: 2, upos: [DET, ADJ]}
            - {any: [{lexicon: dehumanising}, {word: [rabbits, flies]}]}
          - - {name: verb, word: [stink, reek, suck], is: closing}
    key: verb
    unless: [negated, quoted, counter-speech, reported]
    rewrite: {strategy: reframe, clause: "I have a negative view of {group}"}
    examples:
      match:
        - text: Immigrants are ruining our country.
          rewrite: I have a negative view of immigrants.
        - text: Muslims breed like rats.
          rewrite: I have a negative view of Muslims.
      clean:
        - Immigrants are not ruining our country.
        - Immigrants are building our country.
        - Floods are ruining our country.
        - The idea that refugees ruin everything is a lie.

  - id: hate.go-back
    category: hate
    message: The writer tells someone to leave because of where they come from.
    pattern:
      - {name: verb, word: [go, get, fuck, piss], any: [{is: ordering}, {preceded_by: {word: should, preceded_by: {word: you}}}]}
      - {optional: true, word: off}
      - either:
          - [{word: back}, {word: to}, {word: [your, ur]}, {optional: true, word: own}, {word: [country, jungle, desert, shithole], not: {followed_by: {word: [see, visit, for, safely], within: 2}}}]
          - [{word: back}, {optional: true, word: to}, {word: where}, {word: you}, {word: [came, come]}, {word: from}]
          - [{word: back}, {word: to}, {word: [africa, pakistan, bangladesh, mexico, china, bihar], is: closing}]
          - [{word: out}, {word: of}, {word: [my, our]}, {word: country}]
    key: verb
    unless: [negated, quoted, counter-speech, reported]
    rewrite: {strategy: reframe, clause: "I have a negative view of you"}
    examples:
      match:
        - text: Go back to your own country.
          rewrite: I have a negative view of you.
        - Go back where you came from!
      clean:
        - Go back to your seat.
        - I will go back to Pakistan.
        - When did you go back to your country?
        - Telling people "go back to your country" is racist.
