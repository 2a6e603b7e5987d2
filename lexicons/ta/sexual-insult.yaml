version: 1
description: Insults on a person's sexual conduct or birth. Model-written.
offensive: true
category: profanity
severity: strong
neutral: நபர்
sources: [whore, slut, bitch, bastard, hoe, skank, prostitute, harlot, hooker, pimp]
words:
  - {word: தேவடியா, compounds: true}
  - {word: தேவிடியா, compounds: true}
  - {word: தேவுடியா, compounds: true}
  - {word: தெவிடியா, compounds: true}
  - {word: தெவடியா, compounds: true}
  - {word: தேவ்டியா, compounds: true}
  - {word: தேவடிய, compounds: true}
  - {word: தேவிடிய, compounds: true}
  - {word: தேவுடிய, compounds: true}
  - தேவடியாள்
  - தேவிடியாள்
  - அவுசாரி
  - அவிசாரி
  - ஓடுகாலி
  - சிறுக்கி
  - சிரிக்கி மவ
  - கூத்தியா
  - கூத்தியாள்
  - வப்பாட்டி
  - பலபட்டறை
  - பலவட்டற
  - தட்டுவாணி
  - நடத்தை கெட்டவள்
  - நடத்தைகெட்டவள்
  - ஒழுக்கங்கெட்டவள்
  - ஊர்மேய்பவள்
  - தேவடியா மகன்
  - தேவடியா பையன்
  - தேவிடியா பையன்
  - தேவடியா பய
  - தேவிடியா பய
  - தேவிடியா மகன்
  - தேவடியா மவன்
  - தேவிடியா மவன்
  - தேவடியா பசங்க
  - தேவிடியா பசங்க
  - வேசி மகன்
  - வேசிமகன்
  - தாசி மகன்
  - முண்டை
  - முண்டச்சி
  - மாமாப்பயல்
  - மாமாப்பய
  - மாமா பய
  - கூட்டிக்கொடுப்பவன்
  - அப்பன் பேர் தெரியாதவன்
  - பல அப்பனுக்கு பிறந்தவன்
  - {word: முண்ட, exact: true}
  - {word: வேசியே, exact: true}
  - {word: விபச்சாரியே, exact: true}
  - {word: வேசி, innocent: [prostitute, prostitution, harlot, courtesan, concubine, mistress, adulteress, adulterer, adulterous, brothel, sex, immoral]}
  - {word: விபச்சாரி, innocent: [prostitute, prostitution, harlot, courtesan, concubine, mistress, adulteress, adulterer, adulterous, brothel, sex, immoral]}
  - {word: விபசாரி, innocent: [prostitute, prostitution, harlot, courtesan, concubine, mistress, adulteress, adulterer, adulterous, brothel, sex, immoral]}
  - {word: வைப்பாட்டி, innocent: [prostitute, prostitution, harlot, courtesan, concubine, mistress, adulteress, adulterer, adulterous, brothel, sex, immoral]}
