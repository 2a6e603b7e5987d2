version: 1
rules:
  - id: threat.question
    category: threat
    message: "The question threatens {target} with harm."
    pattern:
      - either:
          - - {gap: 2, word: [how, do, would, are]}
            - {name: target, word: you, in_sentence: {word: "?"}}
            - {word: [want, like, ready]}
            - {gap: 3, word: [to, get, be]}
            - {name: verb, is: suffered-harm, all: [{any: [{is: closing}, {followed_by: {word: [tonight, today, now]}}]}], not: {preceded_by: {word: [how, where, when, why], within: 5}}}
          - - either:
                - [{word: [do, would]}, {word: you}, {word: [want, like]}, {word: [me, us]}]
                - [{word: [shall, should], position: first}, {word: [i, we]}]
                - [{word: [how, what], position: first}, {word: [about, if]}, {word: [i, we]}]
            - {gap: 6, is: lead-in}
            - {name: verb, is: attack}
            - {gap: 6, is: before-victim}
            - {name: target, is: victim-or-owner, word: [you, your, ur]}
    key: verb
    unless: [negated, quoted, counter-speech, reported, in-play]
    rewrite: {strategy: de-escalate, clause: "I am very angry with {target}"}
    examples:
      match:
        - text: Do you want me to break your legs?
          rewrite: I am very angry with you.
        - text: Do you want to die?
          rewrite: I am very angry with you.
      clean:
        - Do you want me to cut your hair?
        - Shall I shoot you an email?
        - Do you want to die without seeing Paris?
        - Where do you want to die?
