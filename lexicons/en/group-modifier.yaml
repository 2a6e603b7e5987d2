version: 1
description: Words that name a protected identity only before a word for people.
exact: true
disguises: true
words: [
  black, white, brown, coloured, colored, disabled, deaf, blind, old, elderly, straight, foreign, native,
  tribal, Polish, English, minority, female, pregnant, Northeast
  ]
