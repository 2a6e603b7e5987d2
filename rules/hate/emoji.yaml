version: 1
rules:
  - id: hate.emoji
    category: hate
    message: "The writer uses {emoji} to show contempt for {group}."
    pattern:
      - either:
          - - {name: group, is: group-subject}
            - {gap: 3, any: [{word: ["=", ":", "?", are, more, like, so, make, me]}]}
            - {name: emoji, repeat: 5, kind: emoji, any: [{lexicon: [dehumanising, weapon-emoji]}, {word: [🤮, 🤢]}]}
          - - {optional: true, word: [i, we]}
            - {name: emoji, repeat: 5, any: [{lexicon: weapon-emoji}, {word: [🖕, ☠️]}]}
            - {gap: 3, any: [{is: before-noun}, {word: to}]}
            - {name: group, is: named-group, all: [{is: closing}]}
    key: group
    unless: [negated, quoted, counter-speech, reported]
    rewrite: {strategy: reframe, replace: match, clause: "I have a negative view of {group}"}
    examples:
      match:
        - text: Muslims = 🐀🐀
          rewrite: I have a negative view of Muslims
        - 🔫 all immigrants
      clean:
        - Muslims 🎉🎉
        - Hate against immigrants 🤮
        - My neighbours are Hindus and they have a 🐒 problem.
