version: 1
description: Emoji that insult when they are aimed at somebody.
severity: mild
neutral: ""
words: [
  🤡, 💩, 🐷, 🐖, 🤮,
]
