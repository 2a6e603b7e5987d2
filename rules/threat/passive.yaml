version: 1
rules:
  - id: threat.passive
    category: threat
    message: "The writer says that {target} will or should be harmed."
    pattern:
      - either:
          - - {name: target, is: [victim-subject, group-subject]}
            - {gap: 3, is: after-group}
            - {is: obligation}
          - - {name: target, word: you}
            - {gap: 1, upos: AUX}
            - {word: [will, shall, going, about], not: {in_sentence: {is: hazard}}}
      - {gap: 5, any: [{is: verb-helper}, {word: [get, taken, out, and, dragged]}]}
      - {name: verb, is: suffered-harm}
      - {optional: true, either: [[{gap: 3, kind: word}, {is: clause-tail, head: verb}]]}
    key: verb
    unless: [negated, quoted, counter-speech, reported, in-play]
    rewrite: {strategy: de-escalate, clause: "I am very angry with {target}"}
    examples:
      match:
        - text: You will be killed.
          rewrite: I am very angry with you.
        - text: That man should be shot.
          rewrite: I am very angry with that man.
        - text: She deserves to die.
          rewrite: I am very angry with her.
      clean:
        - The film should be shot in colour.
        - He was killed in the war.
        - Nobody should be tortured.
        - She does not deserve to die.
        - You will be killed if you cross the tracks.
        - You will be beaten in the final.
        - We are all going to die one day.

  - id: threat.maiming
    category: threat
    message: The writer says that a part of the body will be harmed.
    pattern:
      - {name: target, word: [your, ur], not: {in_sentence: {is: hazard}}}
      - {lexicon: body-part}
      - {gap: 1, upos: AUX}
      - {word: [will, going, getting, about]}
      - {gap: 4, any: [{is: verb-helper}, {word: get}]}
      - {name: verb, word: [slit, slashed, broken, smashed, kicked, chopped, gouged, bashed, ripped]}
    key: verb
    unless: [negated, quoted, counter-speech, reported, in-play]
    rewrite: {strategy: de-escalate, clause: "I am very angry with {target}"}
    examples:
      match:
        - text: Your throat will be slit.
          rewrite: I am very angry with you.
      clean:
        - Your hair will be cut.
        - Your leg will be broken if you jump from there.
        - Your heart will be broken.

tests:
  victim-subject:
    is: as-subject
    any: [{is: victim}, {word: [he, she]}]
    not: {word: [anyone, anybody, everyone, everybody, people, person]}

  # A sign that the sentence is a warning of danger.
  hazard: {word: [if, unless, without, or, otherwise, by, when, someday, eventually, too, one, all, smoking, careful]}
