version: 1
description: Obscene words for a part of the body, as it is when somebody has one.
disguises: true
neutral: private parts
exact: true
words:
  - dick
  - dicks
  - cock
  - cocks
  - pussy
  - pussies
  - cunt
  - twat
  - {word: asshole, neutral: backside}
  - {word: arsehole, neutral: backside}
except: [
  moby dick, spotted dick, pussy cat, pussy willow, pussy hat, cock fight, cock fights, cock crowed,
  cock crows, cock and bull, fighting cock, fighting cocks, stop cock,
]
