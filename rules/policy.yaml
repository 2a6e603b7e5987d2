# The default policy's settings. A user's policy holds only its differences: see docs/policy.md.
version: 1

categories:
  hate:
    action: neutralize
    threshold: 0.3
    unless: [masked, quoted, mentioned, counter-speech, reported, harm-denied]
    notice: "[குறிப்பு: மூலச் செய்தியில் இருந்த வெறுப்புப் பேச்சு மாற்றப்பட்டது.]"
  threat:
    action: neutralize
    threshold: 0.7
    unless: [quoted, mentioned, counter-speech, reported, in-play, harm-denied]
    notice: "[குறிப்பு: மூலச் செய்தியில் இருந்த மிரட்டல் மாற்றப்பட்டது.]"
  profanity:
    action: neutralize
    threshold: 0.5
    unless: [masked, plain-word, quoted, mentioned, counter-speech]
  sarcasm:
    action: neutralize

withheld:
  en: "[A sentence was withheld.]"
  ta: "[ஒரு வாக்கியம் தடுக்கப்பட்டது.]"

preserve: {is: identity}
