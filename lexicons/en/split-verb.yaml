version: 1
description: Obscene verbs whose particle follows the object, as in "... it up" and "... me off".
disguises: true
exact: true
words:
  - {word: fuck, neutral: mess}
  - {word: fucks, neutral: messes}
  - {word: fucked, neutral: messed}
  - {word: fucking, neutral: messing}
  - {word: fuckin, neutral: messing}
  - {word: piss, neutral: annoy}
  - {word: pisses, neutral: annoys}
  - {word: pissed, neutral: annoyed}
  - {word: pissing, neutral: annoying}
