version: 1
description: Emoji of weapons and of burial.
words: [
  🔪, 🔫, 🗡️, 🪓, 💣, 🧨, ⚰️, 🪦
  ]
