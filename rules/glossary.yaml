# Identity words that the translator knows too little of, and would lose or turn into insults. Model-written.
version: 1
glossary:
  gay: தன்பாலின ஈர்ப்பாளர்
  gays: தன்பாலின ஈர்ப்பாளர்கள்
  gay people: தன்பாலின ஈர்ப்பாளர்கள்
  homosexual: தன்பாலின ஈர்ப்பாளர்
  homosexuals: தன்பாலின ஈர்ப்பாளர்கள்
  lesbian: லெஸ்பியன்
  lesbians: லெஸ்பியன்கள்
  queer: குயர்
  transgender: திருநர்
  transgender people: திருநர்கள்
  trans people: திருநர்கள்
  trans woman: திருநங்கை
  trans women: திருநங்கைகள்
  trans man: திருநம்பி
  trans men: திருநம்பிகள்
  autistic: ஆட்டிசம் உள்ளவர்
  autistic people: ஆட்டிசம் உள்ளவர்கள்
