version: 1
description: Slurs on a caste, and caste names used as abuse. Model-written.
offensive: true
category: hate
severity: strong
neutral: நபர்
sources: [pariah, untouchable, outcaste, chamar, bhangi]
words:
  - பறையன்
  - பறச்சி
  - பறைச்சி
  - பறப்பயல்
  - பறப்பய
  - பற பய
  - பற நாய்
  - பறநாய்
  - பள்ளப்பயல்
  - பள்ளப்பய
  - பள்ளச்சி
  - சக்கிலியன்
  - சக்கிலிச்சி
  - சக்கிலி
  - சக்கிலியப்பய
  - சேரிப்பயல்
  - சேரிப்பய
  - சேரி நாய்
  - சேரி புத்தி
  - கீழ்சாதிப்பயல்
  - கீழ்சாதி நாய்
  - கீழ்ஜாதி நாய்
  - ஈனசாதி
  - ஈன சாதி
  - ஈன ஜாதி
  - இழிசாதி
  - சாதிகெட்டவன்
  - சாதி கெட்ட பய
  - கோட்டா நாய்
  - சண்டாளன்
  - சண்டாளி
  - அம்பட்டன்
  - அம்பட்டையன்
  - வண்ணாரப்பய
  - சாணாப்பய
  - குறப்பய
  - குறவப்பய
  - தோட்டிப்பய
  - சூத்திரப்பயல்
  - சூத்திர நாய்
  - மரம்வெட்டி நாய்
  - {word: பாப்பாத்தி, neutral: பிராமணர், sources: [brahmin, brahman]}
  - {word: பாப்பாரப்பய, neutral: பிராமணர், sources: [brahmin, brahman]}
  - {word: பாப்பார நாய், neutral: பிராமணர், sources: [brahmin, brahman]}
  - {word: பார்ப்பன நாய், neutral: பிராமணர், sources: [brahmin, brahman]}
  - {word: பூணூல் நாய், neutral: பிராமணர், sources: [brahmin, brahman]}
except:
  - பறையர்
  - பறையர்கள்
  - சக்கிலியர்
  - சக்கிலியர்கள்
  - பறை
