version: 1
description: Emoji that are obscene gestures.
offensive: true
words:
  - {word: 🖕, neutral: I am angry}
