# Token tests that the profanity rules share. Those named for a sense keep two rules off one word.
version: 1
tests:
  insulting-noun: {lexicon: [insult, obscene-insult]}
  name-for-a-person:
    any:
      - {lexicon: [insult, obscene-insult], not: {word: [idiocy, stupidity]}}
      - {lexicon: personal-insult, not: {upos: VERB}}
      - {word: [fuck, fucks, shit, shits], preceded_by: {upos: ADJ, preceded_by: {word: you, within: 3}}}
  abusive-modifier:
    any:
      - {lexicon: [expletive, insult-adjective, personal-adjective]}
      - {word: [bloody, freaking, freakin, lying, stinking, dirty, little, ass]}
  modifier-of-a-name:
    any:
      - {is: abusive-modifier}
      - {upos: ADJ, not: {lexicon: group}}
      - {word: "-"}
  pause: {kind: [punct, emoji], not: {word: ["-", "'", '"', "/", "&", "*"]}}
  ends-a-phrase: {any: [{position: last}, {followed_by: {is: pause}}]}
  starts-a-phrase: {any: [{position: first}, {preceded_by: {is: pause}}]}
  opens-a-remark:
    any:
      - {is: starts-a-phrase}
      - preceded_by:
          word: [oh, ah, aw, aww, ohh, well, but, and, so, yeah, just, now, please, lol, man, ok, okay, then, seriously, also, dude, honestly, rt]
          any: [{is: starts-a-phrase}, {word: [oh, please, lol, but]}]
  somebody:
    any:
      - {word: [you, he, she, they, him, her, them, ur, yall, who, everyone, op]}
      - {lemma: [guy, man, woman, people, person, dude, girl, boy, lady, fellow, folk, boss, manager, staff, driver, teacher, politician, president, minister, leader, mod, admin, fan, supporter, voter, seller, owner, wife, husband, mother, mom, mum, father, dad, brother, sister, son, daughter, kid, friend, neighbour, neighbor, author, referee, liberal, conservative, democrat, republican]}
      - {upos: PROPN}
      - {kind: handle}
  excrement: {lexicon: obscenity, any: [{word: [shit, shite, crap, shyt]}, {lexicon: exclamation, not: {is: f-word}}]}
  f-word: {lexicon: obscenity, word: [fuck, fck, fuk, fuq, fcuk, fvck, phuck, fuc, fucc, f*ck, f**k, f***, fu*k, fuckk]}
  object-pronoun: {word: [me, you, him, her, it, us, them, em, everything, everyone, things, yourself, myself, themselves]}

  sense-cursing:
    any: [{is: f-word}, {word: [screw, damn]}]
    all:
      - any: [{is: opens-a-remark}, {preceded_by: {word: [and, so, say, then, because]}}]
      - any:
          - followed_by: {word: [him, her, them, em, everyone, everything, everybody, anyone, your, ur, his, their, all]}
          - is: f-word
            followed_by:
              any: [{upos: [DET, NOUN, PROPN, ADJ]}, {word: [this, that, these, those, my]}, {kind: handle}]
              not: [{word: [man, dude, bro, no, yeah]}, {word: [this, that], followed_by: {upos: AUX}}]
          - {word: screw, followed_by: {word: [this, that, these, those]}, lacks: {upos: [ADP, ADV]}, not: {in_sentence: {word: [into, onto, tight, tightly]}}}
  sense-oath:
    lexicon: exclamation
    not: {is: sense-cursing}
    any:
      - all: [{is: opens-a-remark}, {is: ends-a-phrase}]
        not: {word: hell, not: {position: first}}
      - all: [{is: opens-a-remark}]
        followed_by: {any: [{upos: [PRON, DET, INTJ, SCONJ]}, {word: [man, dude, bro, yeah, yes, yea, no, now, how, why, even, just]}]}
      - {upos: INTJ, not: {word: hell}}
  sense-anything:
    is: excrement
    preceded_by:
      any:
        - lemma: [do, know, say, get, mean, have, see, hear, change, understand, learn, tell, owe, prove, find, remember, want, need, pay, buy, worth, give]
          preceded_by: {word: [not, never, nobody, without], within: 3}
        - {word: not, preceded_by: {word: is}, followed_by: {followed_by: {upos: [ADP, PART, VERB]}}}
  sense-bad:
    is: excrement
    not: [{is: [sense-oath, sense-anything]}, {preceded_by: {upos: [ADP, CCONJ]}}]
    any:
      - {preceded_by: {any: [{lemma: be}, {word: [so, pretty, really, absolute, total, utter, complete, pure, absolutely]}]}, lacks: {deprel: det}}
      - {followed_by: {upos: NOUN, not: {word: [hole, show, ton, load, storm]}}, preceded_by: {word: [a, an, what, such, is, are, with]}}
  sense-modifier:
    any: [{is: insulting-noun}, {is: excrement}]
    not: [{is: [sense-bad, sense-oath, sense-anything]}, {position: first}, {word: [ass, arse]}]
    all: {any: [{deprel: [compound, amod]}, {preceded_by: {word: [my, your, his, her, their, our, this, an, a]}}]}
    followed_by: {upos: [NOUN, PROPN], not: {word: [lol, lmao, man, bro, dude, smh, today, tonight, yesterday, tho, cuz, haha, rt, hole, show]}}
  sense-suffix:
    word: [ass, arse, azz]
    preceded_by: {any: [{upos: [ADJ, VERB, ADV]}, {word: "-"}], not: {lemma: [kick, kiss, be, suck, get, eat]}}
    followed_by: {upos: [NOUN, ADJ, PROPN], not: {word: [hole, lol, wipe]}}
  sense-rude-person: {word: [ass, arse], preceded_by: {word: [an, complete, total, pompous, arrogant, you]}, not: {is: sense-suffix}}
  sense-sexual:
    lexicon: sexual-verb
    not: [{is: [sense-cursing, sense-oath]}, {word: [fucking, fuckin], not: {is: sense-doing}}, {preceded_by: {upos: [DET, ADJ]}}]
    followed_by:
      any:
        - {word: [her, him, me, you, someone, anyone, each]}
        - {lemma: [girl, guy, woman, wife, bitch], upos: NOUN}
        - {upos: [DET, PRON], followed_by: {lemma: [girl, guy, woman, man, wife, husband, mom, mother, sister, girlfriend, boyfriend]}}
  sense-doing:
    word: [fucking, fuckin]
    followed_by: {word: [me, him, her, us, them, his, my, your, their, each]}
    preceded_by: {any: [{upos: [AUX, ADP]}, {word: [stop, keep]}]}
