version: 1
rules:
  - id: sarcasm.stock-remark
    category: sarcasm
    severity: mild
    message: The writer makes a remark that is seldom meant.
    pattern:
      - {is: ironic-lead, repeat: 2, optional: true}
      - either:
          - [{word: yeah, position: first}, {word: ",", optional: true}, {word: right, is: ends-a-phrase}]
          - [{word: real, is: starts-a-phrase}, {word: [smart, mature, classy, helpful, clever],
              is: ends-a-phrase}]
          - [{word: [great, perfect, wonderful, brilliant], is: starts-a-phrase}, {is: break}, {word: just},
              {word: [great, peachy], position: last}]
          - [{word: that, preceded_by: {is: ironic-lead}}, {word: ["'s", is]}, {word: just},
              {word: [great, peachy], position: last}]
          - [{word: because, preceded_by: {word: [sure, right, yeah], within: 2}}, {word: you}, {word: are},
              {word: [such, so, the]}, {word: [a, an], optional: true},
              {word: [expert, genius, smart, perfect, clever], position: last}]
    unless: [quoted, mentioned]
    rewrite: {strategy: literal, clause: I am not impressed, replace: span}
    examples:
      match:
        - text: Well, that's just great.
          rewrite: I am not impressed.
        - text: Yeah, right.
          rewrite: I am not impressed.
      clean:
        - Yeah, right after lunch.
        - He is real smart.
        - That is great.

  - id: sarcasm.saying
    category: sarcasm
    severity: mild
    message: "{saying} is a sarcastic saying."
    pattern:
      - {name: cry, is: ironic-lead, repeat: 2, optional: true}
      - {name: saying, lexicon: sarcastic-saying, not: {preceded_by: {word: [not, a, the, "no"],
          not: {followed_by: {word: [kidding]}}}}}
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
          - [{word: ["#sarcasm", "#sarcastic", "#not", "#irony", "#yeahright"],
              preceded_by: {kind: word, within: 3, not: {word: [the, a, of, tag, hashtag]}}}]
          - [{word: "/", not: {preceded_by: {any: [{kind: [number, code]},
              {word: [m, km, mb, kb, gb, ft, rad, mbit, l, kg]}]}}},
              {word: [s, sarcasm], position: last, preceded_by: {within: 6, any: [{lexicon: [praise, cheer]},
              {is: break}, {word: [best, love, thanks, sure]}]}}]
          - [{word: not, position: last, preceded_by: [{word: ["...", "…"]}, {lexicon: praise, within: 8}]}]
          - [{word: said}, {either: [[{word: "no"}, {word: one}], [{word: nobody}]]}, {word: ever}]
    unless: [quoted, mentioned]
    rewrite: {strategy: literal, clause: "(I do not mean that)", replace: span}
    examples:
      match:
        - "The service was so quick #sarcasm"
        - text: Great plan /s
          rewrite: Great plan (I do not mean that)
      clean:
        - The speed is 5 m/s.
        - He dislikes sarcasm.
        - Great or not, we are going.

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
