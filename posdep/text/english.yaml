# Facts of English spelling that the tokeniser needs.

# Words that keep their full stop.
abbreviations: >-
  mr mrs ms dr prof st sr jr rs smt shri sri thiru lt col gen capt sgt maj rev hon gov sen rep pres mt ft
  vs etc inc ltd pvt co corp bros dept govt univ approx est fig vol pp ave blvd rd ph.d b.tech m.tech b.sc
  m.sc b.com jan feb aug sept sep oct nov dec apr tel ext cf viz
# These keep it only before a number.
number_abbreviations: no nos art sec p mar jun jul ch op
# After these a sentence can end, if the next word is one of `openers`.
closing_abbreviations: etc. inc. ltd. co. corp. a.m. p.m. u.s. u.k. jr. sr. d.c. b.c. a.d.
openers: i we you he she it they the this that there but then please what why how do so if my our your
# A long sentence is cut before one of these.
clause_starts: and but or so because which while when although though then if who that where
# These keep the hyphen that follows them.
prefixes: e anti co counter cyber de ex inter intra mid mis multi neo non over post pre pro re semi sub un vice
# A number followed by one of these is two words; with other letters it is a code.
number_suffixes: st nd rd th s am pm yrs years year days hrs hours mins minutes rs
domains: com org net edu gov io co in uk lk ly info app dev ai tv me
extensions: txt pdf doc docx xls xlsx csv tsv json yaml yml xml html htm js py exe zip gz png jpg jpeg gif mp3 mp4 apk

# Each part is `as typed` or `as typed=what it stands for`.
contractions:
  can't: ca=can n't=not
  cant: ca=can nt=not
  cannot: can not
  won't: wo=will n't=not
  wont: wo=will nt=not
  shan't: sha=shall n't=not
  ain't: ai=is n't=not
  aint: ai=is nt=not
  dont: do nt=not
  doesnt: does nt=not
  didnt: did nt=not
  isnt: is nt=not
  arent: are nt=not
  wasnt: was nt=not
  werent: were nt=not
  hasnt: has nt=not
  havent: have nt=not
  couldnt: could nt=not
  wouldnt: would nt=not
  shouldnt: should nt=not
  gonna: gon=going na=to
  wanna: wan=want na=to
  gotta: got ta=to
  outta: out ta=of
  lemme: lem=let me
  gimme: gim=give me
  let's: let 's=us
  im: i m=am
  ima: i ma=will
  imma: i mma=will
  ive: i ve=have
  youre: you re=are
  youll: you ll=will
  theyre: they re=are
  thats: that s='s
  whats: what s='s
  hes: he s='s
  shes: she s='s
clitics: {n't: not, "'m": am, "'re": are, "'ve": have, "'ll": will, "'d": "'d", "'s": "'s"}
shorthand: {u: you, ya: you, r: are, pls: please, plz: please, ppl: people, thx: thanks, bcoz: because, coz: because}

# Words that the lemma dictionary lacks.
function_words: >-
  a an the i me my we us our u ur you your he him his she her it its they them their this that these those
  all no not and or but if of to in on at by for from with as so up out off who what when where why how than
  then there here which whom whose into onto upon about after before until since while because though

# Subject, object, other forms; then the forms of be, do and have that agree with it.
pronouns:
  - [I, me, my myself mine, am do have]
  - [we, us, our ourselves ours, are do have]
  - [you, you, your ur yourself yourselves yours, are do have]
  - [he, him, his himself, is does has]
  - [she, her, herself hers, is does has]
  - [it, it, its itself, is does has]
  - [they, them, their themselves theirs em, are do have]
plurals: {person: people, someone: people, this: these, that: those}
# Beginnings that take the other article than their first letter suggests.
a_before: uni use usu uti eu one once
an_before: hour honest honor honour heir unim unin unid
negations: not never no nobody nothing none neither nor nowhere
# After one of these, a negation negates nothing.
undo_negation: only just matter doubt wonder sooner
