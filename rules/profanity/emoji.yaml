version: 1
rules:
  - id: profanity.emoji
    category: profanity
    message: "{emoji} is an obscene gesture."
    pattern:
      - {name: emoji, lexicon: rude-emoji}
    rewrite: [{strategy: drop}, {strategy: substitute}]
    examples:
      match:
        - text: Thanks boss 🖕🏽
          rewrite: Thanks boss
      clean:
        - Thanks boss 👍🏽
        - Look up ☝️

  - id: profanity.mocking-emoji
    category: profanity
    message: "{emoji} is aimed at somebody."
    pattern:
      - {word: [you, he, she, they]}
      - {lemma: be}
      - {word: [a, such, just], repeat: 2, optional: true}
      - {name: emoji, lexicon: mocking-emoji}
    span: emoji
    unless: [quoted, mentioned]
    rewrite: {strategy: substitute, clause: disappointment, replace: span}
    examples:
      match:
        - text: You are a 🤡
          rewrite: You are a disappointment
      clean:
        - The circus is in town 🤡
        - You are a ⭐
