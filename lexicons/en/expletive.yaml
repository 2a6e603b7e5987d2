version: 1
description: Swear words that only add force, so that the sentence stands without them.
offensive: true
exact: true
neutral: ""
words:
  - fucking
  - fuckin
  - fuckin'
  - fucken
  - fuckn
  - cocksucking
  - fking
  - fkin
  - fkn
  - fkng
  - fcking
  - fckin
  - fckn
  - fukin
  - fuking
  - fukn
  - fukking
  - fuckig
  - fuccin
  - fecking
  - feckin
  - fookin
  - fooking
  - phucking
  - f'ing
  - f-ing
  - motherfucking
  - motherfuckin
  - mother fucking
  - mother fuckin
  - muthafuckin
  - mfing
  - mfn
  - the fuck
  - da fuck
  - tha fuck
  - the actual fuck
  - in the fuck
  - the flying fuck
  - the fucking fuck
  - the fucking hell
  - the bloody hell
  - as fuck
  - as fucking fuck
  - as shit
  - as all fuck
  - asf
  - {word: effing, severity: mild}
  - {word: effin, severity: mild}
  - {word: frigging, severity: mild}
  - {word: friggin, severity: mild}
  - {word: fricking, severity: mild}
  - {word: frickin, severity: mild}
  - {word: goddamn, severity: mild}
  - {word: goddamned, severity: mild}
  - {word: goddam, severity: mild}
  - {word: god damn, severity: mild}
  - {word: god damned, severity: mild}
  - {word: gawddamn, severity: mild}
  - {word: damn, severity: mild}
  - {word: damn well, severity: mild}
  - {word: sodding, severity: mild}
  - {word: as hell, severity: mild}
  - {word: as all hell, severity: mild}
  - {word: damned, pos: [ADJ, ADV], severity: mild}
  - {word: af, pos: ADV, severity: mild}
except: [
  as shit as, to damn, damn with faint praise, as hell on earth, as hell for,
]
