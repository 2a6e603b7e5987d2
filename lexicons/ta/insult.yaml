words:
  - {word: முட்டாள், neutral: நபர், severity: mild}
