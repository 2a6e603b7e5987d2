version: 1
description: What is left when an insult after one of these words is made neutral.
exact: true
words:
  - {word: this, neutral: this person}
  - {word: that, neutral: that person}
  - {word: these, neutral: these people}
  - {word: those, neutral: those people}
