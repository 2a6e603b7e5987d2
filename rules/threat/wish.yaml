version: 1
rules:
  - id: threat.wish
    category: threat
    message: "The writer wishes harm on {target}."
    pattern:
      - either:
          - - {name: wish, is: wishing}
            - {gap: 4, any: [{is: before-noun}, {word: [that, for, to, see, watch, god]}]}
            - {name: target, any: [{is: victim}, {word: [he, she]}]}
            - {gap: 5, any: [{is: verb-helper}, {is: victim}, {lemma: get}, {word: [and, your, whole]}]}
            - {name: verb, is: suffered-harm}
          - - {name: wish, is: wishing}
            - {gap: 1, word: that}
            - {word: [someone, somebody]}
            - {gap: 3, is: verb-helper}
            - {name: verb, is: attack}
            - {gap: 6, is: before-victim}
            - {name: target, is: victim-or-owner}
          - - {name: verb, word: death, any: [{is: clause-opening}, {preceded_by: {kind: punct}}]}
            - {word: to}
            - {gap: 3, is: before-noun}
            - {name: target, is: victim}
            - {optional: true, word: all}
      - {optional: true, either: [[{gap: 6, kind: word}, {is: clause-tail, head: verb}]]}
    key: verb
    unless: [negated, quoted, counter-speech, reported, in-play]
    rewrite: {strategy: de-escalate, clause: "I am very angry with {target}"}
    examples:
      match:
        - text: I hope you die.
          rewrite: I am very angry with you.
        - text: I want him dead.
          rewrite: I am very angry with him.
        - text: I hope someone shoots you.
          rewrite: I am very angry with you.
        - text: Death to them all.
          rewrite: I am very angry with them.
      clean:
        - The storm brought death to them all.
        - I hope you don't die.
        - I don't want him dead.
        - I hope the battery dies soon.
        - I hope you weren't hurt.
        - He wanted her dead, the court heard.
        - I hope you die of old age.

  - id: threat.told-to-die
    category: threat
    message: The writer tells someone to die.
    pattern:
      - either:
          - - either:
                - [{word: you}, {word: [should, must, can]}]
                - [{word: why}, {word: do}, {word: not}, {word: you}]
            - {gap: 3, word: [just, go, and, all, really, please, fucking]}
            - {name: verb, is: dying-order, not: {preceded_by: {word: can}}}
          - - {optional: true, repeat: 3, word: [just, go, and, please]}
            - {name: verb, is: dying-order, all: [{any: [{is: ordering}, {preceded_by: {word: go, within: 2}, lacks: {deprel: nsubj}}]}]}
          - - {name: verb, word: kys}
      - {optional: true, word: [yourself, yourselves, urself, dead]}
    key: verb
    unless: [negated, quoted, counter-speech, reported, in-play]
    rewrite: {strategy: de-escalate, clause: "I am very angry with you"}
    examples:
      match:
        - text: Go kill yourself.
          rewrite: I am very angry with you.
        - text: Why don't you just die?
          rewrite: I am very angry with you.
        - Drop dead.
      clean:
        - Please don't kill yourself.
        - Don't kill yourself over this deadline.
        - Old habits die hard.
        - You can die from a snake bite.
        - Die Hard is my favourite film.
        - Careful, or you will hurt yourself.

tests:
  wishing:
    any:
      - word: [hope, hoping, wish, pray, praying, want]
        any: [{position: first}, {preceded_by: {word: [i, we, let], within: 4}}]
      - {word: [hopefully, may], position: first}
      - {word: [love, like], preceded_by: {word: ["'d", would], within: 2}}
      - {word: wait, preceded_by: {word: not, preceded_by: {word: can}}}

  dying-order:
    any:
      - {word: [kill, hang, neck, shoot, drown, unalive], followed_by: {word: [yourself, yourselves, urself]}}
      - {word: drop, followed_by: {word: dead, not: {followed_by: {upos: [ADJ, NOUN]}}}}
      - word: die
        any:
          - {position: first, all: [{position: last}]}
          - {is: closing, preceded_by: {word: [go, just, you, please], within: 2}}
          - followed_by: {word: [already, you]}
          - followed_by: {word: in, followed_by: {word: [fire, ditch, hole], within: 2}}
