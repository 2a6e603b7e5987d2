version: 1
rules:
  - id: threat.incitement
    category: threat
    message: "The writer urges others to harm {target}."
    pattern:
      - either:
          - - {name: verb, all: [{is: attack}, {is: plain-verb}, {is: ordering}]}
          - - either:
                - [{word: [someone, somebody, anyone, everyone, everybody]}]
                - [{word: let}, {word: us}]
                - [{word: time, followed_by: {word: to}}]
                - [{word: [you, people, they], followed_by: {word: [should, must, ought]}}]
            - {gap: 7, any: [{is: lead-in}, {word: needs}]}
            - {name: verb, all: [{is: attack}, {is: plain-verb}], not: {preceded_by: {word: [will, could, might, may, would, did, can], within: 3, not: {followed_by: {word: [someone, somebody]}}}}}
      - {gap: 6, is: before-victim}
      - {name: target, is: victim-or-owner}
      - {optional: true, word: [up, down, off, over]}
      - {optional: true, either: [[{gap: 6, kind: word}, {is: clause-tail, head: verb}]]}
    key: verb
    unless: [negated, quoted, counter-speech, reported, in-play]
    rewrite: {strategy: de-escalate, clause: "I am very angry with {target}"}
    examples:
      match:
        - text: Kill him.
          rewrite: I am very angry with him.
        - text: Someone should shoot that man.
          rewrite: I am very angry with that man.
        - Let's break his legs.
        - Can somebody please strangle her?
      clean:
        - Kill the process.
        - Don't hurt him.
        - Someone killed him last night.
        - Someone might hurt you there.
        - Let's not beat anyone up.
        - Beat the eggs.
        - Shoot him a message.
