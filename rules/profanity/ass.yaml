version: 1
rules:
  - id: profanity.ass-as-suffix
    category: profanity
    message: "{word} is added for emphasis."
    pattern:
      - {name: word, is: sense-suffix}
    rewrite: {strategy: drop}
    examples:
      match:
        - text: They live in a big ass house.
          rewrite: They live in a big house.
      clean:
        - They caught a big bass today.
        - It is a first class hotel.

  - id: profanity.ass-as-person
    category: profanity
    message: "{word} stands for a person."
    pattern:
      - name: owner
        word: [my, your, ur, his, her, their, our]
        not: {preceded_by: {word: [up, in, on, out, "off", from, of, kiss, wipe, lick, into]}}
      - {is: modifier-of-a-name, repeat: 2, optional: true}
      - name: word
        word: [ass, asses, arse, arses]
        not: [{is: sense-suffix}, {followed_by: {word: ["off", hole, is, are]}}]
    rewrite: {strategy: substitute, clause: "{owner:object}", replace: span}
    examples:
      match:
        - text: They should fire his lazy ass.
          rewrite: They should fire him.
      clean:
        - They should fire his assistant.
        - Bring your pass.

  - id: profanity.ass-as-subject
    category: profanity
    message: "{word} stands for a person."
    pattern:
      - {name: owner, word: [my, your, ur, his, her, their, our]}
      - {is: modifier-of-a-name, repeat: 2, optional: true}
      - {name: word, word: [ass, asses, arse, arses]}
      - {word: [is, are]}
    rewrite: {strategy: substitute, clause: "{owner:subject} {be}", replace: span}
    examples:
      match:
        - text: Your ass is late again.
          rewrite: You are late again.
      clean:
        - Your class is late again.
        - His pass is valid.
