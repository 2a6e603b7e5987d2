version: 1
rules:
  - id: profanity.not-anything
    category: profanity
    message: "{word} is an obscene word for anything."
    pattern:
      - either:
          - [{name: word, is: sense-anything}]
          - [{word: jack, preceded_by: {is: denying, within: 4}}, {name: word, is: excrement}]
          - [{is: f-word, preceded_by: {is: denying, within: 4}}, {name: word, word: all}]
    rewrite: {strategy: substitute, clause: anything, replace: span}
    examples:
      match:
        - text: You don't know shit about cricket.
          rewrite: You don't know anything about cricket.
      clean:
        - You don't know much about cricket.
        - I don't know Jack.

  - id: profanity.very-bad
    category: profanity
    message: "{word} is an obscene word for bad."
    pattern:
      - {word: [so, pretty, really, absolute, total, utter, complete, pure, absolutely], optional: true}
      - {name: word, lexicon: obscenity, is: sense-bad}
    rewrite: {strategy: substitute, clause: very bad, replace: span}
    examples:
      match:
        - text: The service was shit.
          rewrite: The service was very bad.
      clean:
        - The service was slow.
        - The shirt was short.

  - id: profanity.this-stuff
    category: profanity
    message: "{word} is obscene."
    pattern:
      - {name: which, word: [this, that, dis, dat], not: {deprel: mark}}
      - {lexicon: expletive, optional: true}
      - name: word
        lexicon: obscenity
        is: excrement
        lacks: {deprel: acl}
        not: [{is: sense-modifier}, {followed_by: {word: [that, which, hole, show, storm, up]}}]
    rewrite: {strategy: substitute, clause: "{which:word}", replace: span}
    examples:
      match:
        - text: I am tired of this shit.
          rewrite: I am tired of this.
      clean:
        - I am tired of this shift.
        - That ship has sailed.

  - id: profanity.this-thing
    category: profanity
    message: The writer calls somebody or something {word}.
    pattern:
      - {name: which, word: [this, that]}
      - {is: abusive-modifier, repeat: 2, optional: true}
      - {word: [piece, pile]}
      - {word: of}
      - {name: word, is: excrement, not: {followed_by: {upos: NOUN}}}
    rewrite: {strategy: substitute, clause: "{which:word} one", replace: span}
    examples:
      match:
        - text: I want a refund for this piece of shit.
          rewrite: I want a refund for this one.
      clean:
        - I want a refund for this piece of furniture.
        - Who left that pile of books?

  - id: profanity.worthless-kind
    category: profanity
    message: The writer calls somebody or something {word}.
    pattern:
      - {word: [this, that, a, my, your, his, her, their], optional: true, name: which}
      - {word: piece}
      - {word: of}
      - {name: word, is: excrement, followed_by: {upos: NOUN, not: {word: [lol, man, bro, dude]}}}
    rewrite: {strategy: substitute, clause: "{which:word|} very bad", replace: span}
    examples:
      match:
        - text: They sold me a piece of shit car.
          rewrite: They sold me a very bad car.
      clean:
        - They sold me a piece of farm land.
        - Have a piece of fruit cake.

  - id: profanity.worthless-thing
    category: profanity
    message: The writer calls a thing {word}.
    pattern:
      - word: [a, an]
        preceded_by: {deprel: nsubj, within: 3, not: [{is: somebody}, {word: [i, we]}]}
      - {is: modifier-of-a-name, repeat: 2, optional: true}
      - {word: [piece, pile, heap]}
      - {word: of}
      - {name: word, is: excrement, not: {followed_by: {upos: NOUN}}}
    rewrite: {strategy: substitute, clause: very bad, replace: span}
    examples:
      match:
        - text: This phone is a piece of shit.
          rewrite: This phone is very bad.
      clean:
        - This is a piece of cake.
        - It is a pile of sand.
