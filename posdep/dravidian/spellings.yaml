# How Tanglish is turned into Tamil script. Model-written.

# What each run of Latin letters may stand for; "-" is nothing. A vowel is written as a letter, and fuses
# with the consonant before it. Statistics of Tamil choose among the spellings that these rules propose.
rules:
  a: அ ஆ ஏ ஐ எ யா ய வா ஒ ஓ -
  aa: ஆ அ யா வா
  ae: ஏ எ யே ஐ
  ai: ஐ ஆய் ஏ அய் எய் யை
  au: ஔ ஆ அவு
  e: எ ஏ இ ஈ அ ஐ யே யெ -
  ea: ஏ ஈ எ
  ee: ஈ ஏ இ
  ei: ஐ ஏ ஈ
  i: இ ஈ ஐ யி ய் எ அ -
  ie: ஈ இ
  ii: ஈ
  o: ஒ ஓ ஆ அ உ யோ
  oa: ஓ ஒ
  oo: ஊ ஓ உ ஒ
  ou: ஔ ஊ அவு
  ow: ஔ அவு ஓ
  u: உ ஊ அ வு யு யூ வ் -
  uu: ஊ
  b: ப் ப்ப் பி பு -
  bb: ப்ப்
  bh: ப்
  c: க் ச் ஸ் க்க் கி ச்ச்
  cc: ச்ச் க்க்
  cch: ச்ச்
  ch: ச் ச்ச் க் ஷ்
  chch: ச்ச்
  ck: க் க்க்
  d: ட் த் ட்ட் டு டி ற் த்த்
  dd: ட்ட் த்த் ட்
  dh: த் த்த் ட்
  dr: ற் ற்ற்
  f: ஃப் ப் ஃப்ப் பி
  ff: ஃப் ப்
  g: க் க்க் ஜ் கி கு
  gg: க்க் க்
  gh: க் -
  gn: ஞ் ங்
  h: ஹ் க் ஃ -
  j: ஜ் ச் ஞ்
  jj: ஜ்ஜ்
  k: க் க்க் கு க்கு கி ஃ
  kh: க்
  kk: க்க் க் க்கு
  ksh: க்ஷ் ட்ச்
  l: ல் ள் ழ் ல்ல் ள்ள்
  ll: ல்ல் ள்ள் ல் ள் ழ்
  m: ம் ம்ம்
  mm: ம்ம் ம்
  n: ன் ந் ண் ங் ஞ் ன்ன் ண்ண்
  ng: ங்க் ங் ஞ்
  ngg: ங்க்
  nj: ஞ்ச் ஞ்
  nn: ன்ன் ண்ண் ண் ன் ந்ந்
  ny: ஞ்
  p: ப் ப்ப் பி பு
  ph: ப் ஃப்
  pp: ப்ப் ப்
  q: க் க்க்
  r: ர் ற் ற்ற் ரு ரி இர்
  rr: ற்ற் ற் ர்
  s: ச் ஸ் ச்ச் ஷ் சு
  sh: ஷ் ச் ஸ்
  sri: ஸ்ரீ
  ss: ஸ் ச்ச் ஸ்ஸ் ச்
  t: ட் த் ட்ட் த்த் ற் ற்ற் டு டி தி ட்டு
  tch: ச்ச் ட்ச்
  th: த் த்த் ட் து தி
  thth: த்த் த்
  tr: ற்ற் ற்
  tt: ட்ட் த்த் ட் ற்ற்
  tth: த்த்
  ttr: ற்ற்
  v: வ் வ்வ் வி வு
  vv: வ்வ்
  w: வ் உ -
  x: க்ஸ் ஸ்
  y: ய் இ ய்ய் ஐ இய் யி -
  yy: ய்ய்
  z: ழ் ஸ் ச் ஜ்
  zh: ழ் ள்

# Short words of speech, which written Tamil gives no statistics for.
words: >-
  da=டா di=டி dei=டேய் dai=டேய் dey=டேய் la=ல le=லே ku=க்கு kku=க்கு nu=னு ah=ஆ aa=ஆ eh=ஏ uh=உ um=உம் pa=பா ma=மா
  ya=யா na=னா ra=ரா oda=ஓட lam=லாம் than=தான் dhan=தான் tha=தான் dha=தான் ne=நீ nee=நீ nan=நான் en=என் un=உன்
  yen=ஏன் ena=என்ன illa=இல்ல ila=இல்ல sema=செம semma=செம்ம vera=வேற thala=தல anna=அண்ணா poda=போடா podi=போடி
  epdi=எப்படி ipdi=இப்படி apdi=அப்படி iruku=இருக்கு romba=ரொம்ப mari=மாரி sari=சரி
  pochu=போச்சு pochuu=போச்சு potta=போட்ட padam=படம்

# Endings of spoken verbs, which are likelier than written Tamil suggests.
endings: ren=ஏன் ven=ஏன் tten=ஏன் rom=ஓம் vom=ஓம் ingala=ஈங்களா engala=ஈங்களா ringa=ஈங்க

# The cost of a spelling: how seldom people type it so, how unlike Tamil it is, less rewards for
# a known word and for a spoken ending.
weights: {typing: 1.0, tamil: 0.7, known: 3.0, frequency: 0.5, ending: 5.0}
