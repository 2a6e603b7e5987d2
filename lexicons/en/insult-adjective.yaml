version: 1
description: Adjectives that insult whatever they describe.
offensive: true
severity: mild
words:
  - {word: stupid, neutral: unwise}
  - {word: stoopid, neutral: unwise}
  - {word: stupit, neutral: unwise}
  - {word: dumb, neutral: unwise}
  - {word: idiotic, neutral: unwise}
  - {word: moronic, neutral: unwise}
  - {word: imbecilic, neutral: unwise}
  - {word: cretinous, neutral: unwise}
  - {word: asinine, neutral: unwise}
  - {word: dimwitted, neutral: unwise}
  - {word: dim-witted, neutral: unwise}
  - {word: half-witted, neutral: unwise}
  - {word: boneheaded, neutral: unwise}
  - {word: braindead, neutral: unwise}
  - {word: brainless, neutral: unwise}
  - {word: pea-brained, neutral: unwise}
  - {word: smooth-brained, neutral: unwise}
  - {word: thickheaded, neutral: unwise}
  - {word: thick-headed, neutral: unwise}
  - {word: gormless, neutral: unwise}
  - {word: low iq, neutral: unwise}
  - {word: stupider, neutral: more unwise, exact: true}
  - {word: dumber, neutral: more unwise, exact: true}
  - {word: stupidest, neutral: most unwise, exact: true}
  - {word: dumbest, neutral: most unwise, exact: true}
  - {word: retarded, neutral: unwise, severity: strong, exact: true}
  - {word: fucktarded, neutral: unwise, severity: strong, exact: true}
  - {word: pathetic, neutral: disappointing}
  - {word: fugly, neutral: unattractive}
  - {word: butt ugly, neutral: unattractive}
  - {word: scummy, neutral: unpleasant, exact: true}
  - {word: skanky, neutral: unpleasant, exact: true}
  - {word: slutty, neutral: revealing, exact: true}
except: [
  no stupid questions, deaf and dumb, struck dumb, dumb switch, dumb luck, dumb down, dumb phone,
  dumb terminal, dumb bell, dumb waiter, dumb charades, dumb bomb, dumbed down, dumbing down, dumb it down,
  play dumb, retarded growth, retarded the, retarded by, growth retarded,
]
