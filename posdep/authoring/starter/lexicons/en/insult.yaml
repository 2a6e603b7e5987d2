# yaml-language-server: $schema=../../.schema/lexicon.json
# A file with the name of a default lexicon adds to it: see `posdep rules show insult`.
# Plurals and disguised spellings match by themselves.
version: 1
words:
  - {word: ninnyhammer, neutral: unwise person, severity: mild}
