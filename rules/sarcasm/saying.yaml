version: 1
rules:
  - id: sarcasm.saying
    category: sarcasm
    severity: mild
    message: "{saying} is a sarcastic saying."
    pattern:
      - {name: cry, is: ironic-lead, repeat: 2, optional: true}
      - {name: saying, lexicon: sarcastic-saying, not: {preceded_by: {word: [not, a, the, "no"], not: {followed_by: {word: [kidding]}}}}}
    key: saying
    unless: [quoted, mentioned]
    rewrite: {strategy: literal, clause: "{saying:neutral}", replace: span}
    examples:
      match:
        - text: Thanks for nothing.
          rewrite: I am not impressed.
      clean:
        - Thanks for everything.
        - Tell me something about the town.

  - id: sarcasm.marked
    category: sarcasm
    severity: mild
    message: The writer marks the sentence as sarcasm.
    pattern:
      - either:
          - [{word: ["#sarcasm", "#sarcastic", "#not", "#irony", "#yeahright", "/s"], preceded_by: {kind: word, within: 3, not: {word: [the, a, of, tag, hashtag]}}}]
          - [{word: "/", preceded_by: {kind: punct}}, {word: [s, sarcasm], position: last}]
          - [{word: said}, {either: [[{word: "no"}, {word: one}], [{word: nobody}]]}, {word: ever}]
    unless: [quoted, mentioned]
    rewrite: {strategy: literal, clause: "(I do not mean that)", replace: span}
    examples:
      match:
        - "The service was so quick #sarcasm"
      clean:
        - The speed is 5 m/s.
        - He dislikes sarcasm.

  - id: sarcasm.rolled-eyes
    category: sarcasm
    severity: mild
    message: "{emoji} takes back the praise."
    pattern:
      - {is: [ironic-lead, degree], repeat: 4, optional: true}
      - {name: praise, any: [{lexicon: [praise, cheer]}, {word: thanks}], is: opens-the-sentence}
      - {any: [{lexicon: effort}, {word: [a, lot]}, {is: break}], repeat: 3, optional: true}
      - {name: emoji, word: [🙄, 😒, 🙃, 😑]}
    unless: [quoted, mentioned]
    rewrite: {strategy: literal, clause: I am not impressed, replace: span}
    examples:
      match:
        - text: Great job 🙄
          rewrite: I am not impressed
      clean:
        - Great job 👏
        - Monday again 🙄
