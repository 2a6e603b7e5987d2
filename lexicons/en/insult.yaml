offensive: true
words:
  - {word: idiot, neutral: unreasonable person}
  - {word: fucking, neutral: ""}
  - {word: fuck, neutral: "", compounds: true}
  - {word: piece of shit, neutral: bad thing}
  - {word: shit, neutral: nonsense, compounds: true}
  - {word: 🖕, neutral: ""}
