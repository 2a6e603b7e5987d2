version: 1
description: Names for a clever person, which mock somebody who was not.
neutral: ""
words: [
  genius, einstein, sherlock, mastermind, brainiac, captain obvious, rocket scientist, smart guy, wise guy,
  smarty pants, hotshot, bright spark, prodigy, brilliant mind, great mind, superior mind,
  intellectual giant, whiz, wizard, luminary, visionary, intellectual, scholar, expert,
]
