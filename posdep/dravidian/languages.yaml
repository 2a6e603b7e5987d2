# Words that tell languages in Latin letters apart. Model-written.

# One of these is enough to ask the language model about a text that is otherwise English.
markers: >-
  enna yenna ennada illa illai iruku irukku irukum romba semma sema thala thalaiva thalaivar padam podu podunga
  poda podi dei machan machi nalla vera ithu idhu intha indha antha andha oru dhan thaan neenga unga namma panna
  pannunga epdi eppadi mokka gethu venum vendam theriyum seri aama
  punda pundai pundaya koothi thevidiya thevdiya thevudiya thevadiya oombu ommala gommala thayoli naaye naye
  muttal muttaal loosu porukki paithiyam mayiru
  aanu alle ente njan ennu adipoli kidu kollam myre myran poori thayolli

# English dictionaries hold these, but among Tamil words they are Tamil.
homographs: >-
  pa yen poi lam raja ye ore sari tan dis pans soli chi mama lama keel pole par papa fur ram jay nee en than ma
  ya da di la na ah oh um un nan naan ada aha ana anna ammo amma bore kale mole pal pane para pone pore sole thane
  vale vane vela unnum mane kai pen

# English that the dictionary of nouns, verbs, adjectives and adverbs lacks.
english: >-
  am is are was were be been do does did not can will would shall should may might must yes ok okay hi hello hey
  bro sis sir lol omg wtf please thanks wow anyone anything everyone everything someone something nobody nothing
  each every both either neither against between during without within among across towards unless although
  whether whatever whoever myself yourself himself herself itself ourselves themselves yours ours theirs

# Grammar words of languages that posdep cannot read, where neither English nor Tanglish has them.
others:
  French: le les des une est et je tu vous nous pas que qui dans avec pour sur suis sont très mais ce cette du au il elle
  German: der das und ist nicht ich du ein eine einen sie wir mit für auf bist sind sehr aber auch dich zu wie es
  Hindi: hai hain nahi nahin kya mein aur bhi yeh kuch tum aap hum mujhe tera teri mera bahut raha rahe kaise ko ki ka se ho
  Indonesian: yang dan tidak saya kamu dengan untuk adalah itu dari sangat sudah anda apa
  Italian: il che non sono sei della questo molto gli una un è ma perché ciao io ti
  Portuguese: não você uma um é que os com para muito está eu isso mas são meu
  Spanish: el los las que es eres una un por para con muy está estás pero yo tu del como cómo qué y de hola gracias se su
