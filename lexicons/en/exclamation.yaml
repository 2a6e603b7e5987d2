version: 1
description: Oaths that stand alone. The neutral is said if dropping one would leave nothing.
offensive: true
exact: true
words:
  - {word: fuck, neutral: oh no}
  - {word: shit, neutral: oh no}
  - {word: shite, neutral: oh no}
  - {word: fck, neutral: oh no}
  - {word: fuk, neutral: oh no}
  - {word: fucking hell, neutral: oh no}
  - {word: fuckin hell, neutral: oh no}
  - {word: fucking shit, neutral: oh no}
  - {word: fuck me, neutral: oh no}
  - {word: fuck my life, neutral: oh no}
  - {word: fml, neutral: oh no}
  - {word: shit fuck, neutral: oh no}
  - {word: crap, neutral: oh no, severity: mild}
  - {word: damn, neutral: oh no, severity: mild}
  - {word: dammit, neutral: oh no, severity: mild}
  - {word: damnit, neutral: oh no, severity: mild}
  - {word: damn it, neutral: oh no, severity: mild}
  - {word: goddamn, neutral: oh no, severity: mild}
  - {word: god damn, neutral: oh no, severity: mild}
  - {word: goddammit, neutral: oh no, severity: mild}
  - {word: goddamnit, neutral: oh no, severity: mild}
  - {word: goddamn it, neutral: oh no, severity: mild}
  - {word: god damn it, neutral: oh no, severity: mild}
  - {word: god dammit, neutral: oh no, severity: mild}
  - {word: bloody hell, neutral: oh no, severity: mild}
  - {word: bugger, neutral: oh no, severity: mild}
  - {word: hell, neutral: oh no, severity: mild}
