version: 1
description: Words that deny.
exact: true
words: [
  not, never, no, neither, nor, nobody, none, nothing, noone, hardly, scarcely
  ]
except: [
  not only, not merely, no doubt, no wonder, no matter, nothing but, nothing more than, nothing less than,
  nothing short of, no better than, no more than, no different, none other, why not, not to mention,
  no offence, no offense, no good, not gonna lie, no joke, if not, or not, never mind
  ]
