version: 1
description: Slurs on women, on gay and transgender people, and on disabled people. Model-written.
offensive: true
category: hate
severity: strong
neutral: நபர்
sources: [faggot, fag, tranny, sissy, eunuch, cripple, retard]
words:
  - பொட்டப்பய
  - பொட்டப்பயல்
  - பொட்ட பய
  - பொட்டபய
  - பொட்டையன்
  - பொட்ட நாய்
  - பொண்டுகன்
  - பொண்டுகச்சட்டி
  - பொம்பளச்சட்டி
  - ஒம்போது பய
  - பேடிப்பய
  - குண்டியடிப்பவன்
  - குண்டியடி
  - {word: பொட்டை, sources: [sissy, coward, bindi, dot]}
  - {word: பொட்ட, sources: [sissy, coward, bindi, dot]}
  - {word: அரவாணி, neutral: திருநங்கை, innocent: [transgender, aravani, hijra, eunuch]}
  - {word: பொட்டச்சி, neutral: பெண்}
  - {word: பொட்டக்கழுதை, neutral: பெண்}
  - {word: பொட்டைக்கழுதை, neutral: பெண்}
  - {word: பொட்டச்சிறுக்கி, neutral: பெண்}
  - {word: மலட்டுச்சிறுக்கி, neutral: பெண்}
  - {word: மலடி, neutral: பெண், innocent: [barren, infertile, childless, sterile]}
  - {word: அலிப்பய, neutral: திருநங்கை}
  - {word: அலி பய, neutral: திருநங்கை}
  - {word: உஸ்ஸு, neutral: திருநங்கை}
  - {word: நொண்டிப்பய, neutral: மாற்றுத்திறனாளி}
  - {word: நொண்டிப்பயல், neutral: மாற்றுத்திறனாளி}
  - {word: நொண்டி நாய், neutral: மாற்றுத்திறனாளி}
  - {word: குருட்டுப்பய, neutral: மாற்றுத்திறனாளி}
  - {word: குருட்டு நாய், neutral: மாற்றுத்திறனாளி}
  - {word: செவிட்டுப்பய, neutral: மாற்றுத்திறனாளி}
  - {word: செவிட்டு முண்டம், neutral: மாற்றுத்திறனாளி}
  - {word: ஊமைக்கோட்டான், neutral: மாற்றுத்திறனாளி}
except:
  - பொட்டு
  - பொட்டை வெளி
