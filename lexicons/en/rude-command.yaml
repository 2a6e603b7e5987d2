version: 1
description: Dismissals that are rude as orders, though some are harmless elsewhere.
disguises: true
severity: mild
exact: true
words:
  - {word: shut up, neutral: be quiet}
  - {word: shutup, neutral: be quiet}
  - {word: shut it, neutral: be quiet}
  - {word: shut your mouth, neutral: be quiet}
  - {word: shut your face, neutral: be quiet}
  - {word: shut your trap, neutral: be quiet}
  - {word: shut your gob, neutral: be quiet}
  - {word: shut your hole, neutral: be quiet}
  - {word: shut your pie hole, neutral: be quiet}
  - {word: shut your big mouth, neutral: be quiet}
  - {word: shut ur mouth, neutral: be quiet}
  - {word: shut ur face, neutral: be quiet}
  - {word: shut ur trap, neutral: be quiet}
  - {word: shut ur gob, neutral: be quiet}
  - {word: shut ur hole, neutral: be quiet}
  - {word: shut ur pie hole, neutral: be quiet}
  - {word: shut ur big mouth, neutral: be quiet}
  - {word: put a sock in it, neutral: be quiet}
  - {word: chup kar, neutral: be quiet}
  - {word: chup be, neutral: be quiet}
  - {word: bakwas band kar, neutral: be quiet}
  - {word: get fucked, neutral: go away, severity: strong}
  - {word: get lost, neutral: go away}
  - {word: piss off, neutral: go away}
  - {word: buzz off, neutral: go away}
  - {word: go to hell, neutral: go away}
  - {word: get bent, neutral: go away}
  - {word: get stuffed, neutral: go away}
  - {word: drop dead, neutral: go away}
  - {word: go jump in a lake, neutral: go away}
  - {word: bite me, neutral: go away}
  - {word: blow me, neutral: go away}
  - {word: suck it, neutral: go away}
  - {word: bhaad mein ja, neutral: go away}
  - {word: bhad me ja, neutral: go away}
  - {word: dafa ho, neutral: go away}
  - {word: nikal be, neutral: go away}
  - {word: rot in hell, neutral: I am angry with you}
  - {word: burn in hell, neutral: I am angry with you}
  - {word: to hell with you, neutral: I am angry with you}
  - {word: get a life, neutral: find something better to do}
  - {word: get a fucking life, neutral: find something better to do}
  - {word: get a damn life, neutral: find something better to do}
  - {word: get a brain, neutral: think again}
  - {word: grow a brain, neutral: think again}
  - {word: grow a pair, neutral: be brave}
  - {word: grow some balls, neutral: be brave}
except: [
  shut up shop, shut it down, shut it off, shut it tight, shut it up, shut it out, suck it up, get lost in,
  get lost on, suck it out, suck it in,
]
