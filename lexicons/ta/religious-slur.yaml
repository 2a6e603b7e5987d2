version: 1
description: Slurs on a religion, a people or a place of origin. Model-written.
offensive: true
category: hate
severity: strong
neutral: நபர்
words:
  - {word: துலுக்கன், neutral: முஸ்லிம் நபர்}
  - {word: துலுக்கச்சி, neutral: முஸ்லிம் நபர்}
  - {word: துலுக்கப்பய, neutral: முஸ்லிம் நபர்}
  - {word: துலுக்க பய, neutral: முஸ்லிம் நபர்}
  - {word: துலுக்க நாய், neutral: முஸ்லிம் நபர்}
  - {word: துளுக்கன், neutral: முஸ்லிம் நபர்}
  - {word: முக்கால் சுன்னி, neutral: முஸ்லிம் நபர்}
  - {word: குல்லா நாய், neutral: முஸ்லிம் நபர்}
  - {word: முஸ்லிம் நாய், neutral: முஸ்லிம் நபர்}
  - {word: துலுக்க, exact: true, neutral: முஸ்லிம்}
  - {word: துளுக்க, exact: true, neutral: முஸ்லிம்}
  - {word: அரிசி மூட்டை கிறிஸ்தவன், neutral: கிறிஸ்தவர்}
  - {word: பாவாடை நாய், neutral: கிறிஸ்தவர்}
  - {word: பாவாடைப்பய, neutral: கிறிஸ்தவர்}
  - {word: அல்லேலூயா கும்பல், neutral: கிறிஸ்தவர்}
  - {word: கிறிஸ்தவ நாய், neutral: கிறிஸ்தவர்}
  - {word: மாட்டு மூத்திர கும்பல், neutral: இந்து நபர்}
  - {word: கோமிய குடிக்கி, neutral: இந்து நபர்}
  - {word: இந்து நாய், neutral: இந்து நபர்}
  - {word: காவி நாய், neutral: இந்து நபர்}
  - வந்தேறி நாய்
  - வந்தேறிப்பய
  - அகதி நாய்
  - கள்ளத்தோணி
  - பீடா வாயன்
  - பீடாவாயன்
  - பானிபூரி வாயன்
  - வடக்கன்ஸ்
  - கொல்டி
  - கொல்ட்டி
  - சப்பை மூக்கன்
  - நீக்ரோ
  - கருவாயன்
  - கருப்பு நாய்
  - {word: வந்தேறி, innocent: [immigrant, migrant, settler, outsider, invader, newcomer, alien]}
  - {word: வந்தேறியே, exact: true}
  - {word: வந்தேறிகளே, exact: true}
