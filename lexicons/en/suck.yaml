version: 1
description: The forms of "suck" that mean being bad.
disguises: true
severity: mild
exact: true
words:
  - {word: sucks, neutral: is bad}
  - {word: sux, neutral: is bad}
  - {word: sucks ass, neutral: is bad}
  - {word: sucks balls, neutral: is bad}
  - {word: sucks donkey balls, neutral: is bad}
  - {word: sucks dick, neutral: is bad}
  - {word: sucks cock, neutral: is bad}
  - {word: sucks shit, neutral: is bad}
  - {word: blows ass, neutral: is bad}
  - {word: suck, neutral: are bad}
  - {word: suck ass, neutral: are bad}
  - {word: suck balls, neutral: are bad}
  - {word: sucked, neutral: was bad}
  - {word: sucked ass, neutral: was bad}
  - {word: sucked balls, neutral: was bad}
  - {word: will suck, neutral: will be bad}
  - {word: would suck, neutral: would be bad}
  - {word: would really suck, neutral: would be bad}
  - {word: must suck, neutral: must be bad}
  - {word: must really suck, neutral: must be bad}
  - {word: going to suck, neutral: going to be bad}
  - {word: can suck, neutral: can be bad}
  - {word: may suck, neutral: may be bad}
  - {word: might suck, neutral: might be bad}
except: [suck up, sucks up, sucked up, suck it, sucks it, sucked it, suck on, sucked into, sucked in]
