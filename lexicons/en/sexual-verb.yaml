version: 1
description: Obscene verbs for sex.
disguises: true
exact: true
words:
  - {word: fuck, neutral: sleep with}
  - {word: fucks, neutral: sleeps with}
  - {word: fucked, neutral: slept with}
  - {word: fucking, neutral: sleeping with}
  - {word: fuckin, neutral: sleeping with}
