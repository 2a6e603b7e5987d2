# How Tamil and Malayalam letters are written in Latin ones. Model-written.
# Each table is a row of `letter=spelling` pairs.

consonants: >-
  க=k ங=ng ச=s ஜ=j ஞ=nj ட=d ண=n த=th ந=n ன=n ப=p ம=m ய=y ர=r ற=r ல=l ள=l ழ=zh வ=v ஶ=sh ஷ=sh ஸ=s ஹ=h
  ക=k ഖ=kh ഗ=g ഘ=gh ങ=ng ച=ch ഛ=chh ജ=j ഝ=jh ഞ=nj ട=d ഠ=t ഡ=d ഢ=d ണ=n ത=th ഥ=th ദ=d ധ=dh ന=n പ=p ഫ=f
  ബ=b ഭ=bh മ=m യ=y ര=r റ=r ല=l ള=l ഴ=zh വ=v ശ=sh ഷ=sh സ=s ഹ=h
# These take the place of a consonant's own `a`.
signs: >-
  ா=aa ி=i ீ=ee ு=u ூ=oo ெ=e ே=e ை=ai ொ=o ோ=o ௌ=au ்=
  ാ=aa ി=i ീ=ee ു=u ൂ=oo ൃ=ri െ=e േ=e ൈ=ai ൊ=o ോ=o ൌ=au ൗ=au ്=
others: >-
  அ=a ஆ=aa இ=i ஈ=ee உ=u ஊ=oo எ=e ஏ=e ஐ=ai ஒ=o ஓ=o ஔ=au ஃ=
  അ=a ആ=aa ഇ=i ഈ=ee ഉ=u ഊ=oo ഋ=ri എ=e ഏ=e ഐ=ai ഒ=o ഓ=o ഔ=au ം=m ഃ=h ൺ=n ൻ=n ർ=r ൽ=l ൾ=l ൿ=k
# Clusters that people write otherwise than letter by letter.
clusters: ngk=ng njs=nj njch=nj dd=tt ss=ch thth=th ngng=ng njnj=nj chch=ch apa=aba

# The outline of a word leaves out what spellings disagree on: voicing, length and doubling.
outline: th=t dh=t d=t g=k kh=k gh=k q=k ck=k b=p bh=p f=p ph=p ch=s sh=s c=s j=s zh=l z=l w=v ee=i oo=u ae=e

# Malayalam for Latin letters, the longest first. `vowels` gives the letter and then the sign.
malayalam:
  consonants: >-
    k=ക c=ക q=ക kh=ഖ g=ഗ gh=ഘ ng=ങ്ങ nk=ങ്ക ch=ച j=ജ nj=ഞ്ഞ t=ട tt=ട്ട d=ട nd=ണ്ട th=ത thth=ത്ത dh=ധ n=ന nt=ന്റ
    nth=ന്ത p=പ f=ഫ ph=ഫ b=ബ bh=ഭ m=മ y=യ r=ര l=ല zh=ഴ v=വ w=വ sh=ഷ s=സ z=സ h=ഹ x=ക്സ
  vowels: a=അ aa=ആാ i=ഇി ee=ഈീ u=ഉു oo=ഊൂ e=എെ ae=ഏേ ai=ഐൈ o=ഒൊ au=ഔൗ ou=ഔൗ
  finals: m=ം n=ൻ r=ർ l=ൽ
  bare: ്
