# Token tests that the profanity rules share. Those named for a sense keep two rules off one word.
version: 1
tests:
  insulting-noun:
    lexicon: [insult, obscene-insult]
    not:
      - {word: [idiocy, stupidity]}
      - {is: sense-body}
      - {word: [fuck, fucks], not: {is: sense-person}}
  seldom-literal:
    lexicon: personal-insult
    lemma: [clown, loser, creep, liar, muppet, psycho, pervert, crook, degenerate, freak, brat, slob,
      snowflake, fatty, dummy, scum, hoe, dork, troll, dope, chump, incel]
  name-for-a-person:
    any:
      - {is: insulting-noun}
      - {lexicon: personal-insult, not: {upos: VERB}}
      - {word: [shit, shits], preceded_by: {upos: ADJ, preceded_by: {word: you, within: 3}}}
  abusive-modifier:
    any:
      - {lexicon: [expletive, insult-adjective, personal-adjective, scornful-adjective]}
      - {word: [bloody, freaking, freakin, dirty, little, ass, complete, total, absolute, utter, real, right,
          certified, massive, huge, big, blind, sad]}
  modifier-of-a-name:
    any:
      - {is: abusive-modifier}
      - {upos: ADJ, not: {lexicon: group}}
      - {word: "-"}
  # A listed phrase is tested at its head, which may not be its last word.
  ends-a-name:
    any:
      - {is: ends-a-phrase}
      - followed_by: {word: [of, for, ka, ke], followed_by: {is: ends-a-phrase, within: 2}}
      - followed_by: {is: ends-a-phrase, word: [breather, dragger, hole, head, ass, fuck, bag, shit, wipe,
          face, brain], within: 2}
      - followed_by: {word: [lol, lmao, smh, haha]}
  pause: {kind: [punct, emoji], not: {word: ["-", "'", '"', "/", "&", "*"]}}
  ends-a-phrase: {any: [{position: last}, {followed_by: {is: pause}}]}
  starts-a-phrase: {any: [{position: first}, {preceded_by: {is: pause}}]}
  opens-a-remark:
    any:
      - {is: starts-a-phrase}
      - preceded_by:
          word: [oh, ah, aw, aww, ohh, well, but, and, so, yeah, just, now, please, lol, man, ok, okay, then,
            seriously, also, dude, honestly, rt]
          any: [{is: starts-a-phrase}, {word: [oh, please, lol, but]}]
  somebody:
    any:
      - {word: [you, he, she, they, him, her, them, ur, yall, who, everyone, op]}
      - {lemma: [guy, man, woman, people, person, dude, girl, boy, lady, fellow, folk, boss, manager, staff,
          driver, teacher, politician, president, minister, leader, mod, admin, fan, supporter, voter,
          seller, owner, wife, husband, mother, mom, mum, father, dad, brother, sister, son, daughter, kid,
          friend, neighbour, neighbor, author, referee, liberal, conservative, democrat, republican]}
      - {upos: PROPN}
      - {kind: handle}
  excrement: {lexicon: obscenity, any: [{word: [shit, shite, crap, shyt]}, {lexicon: exclamation,
    not: {is: f-word}}]}
  f-word: {lexicon: obscenity, word: [fuck, fck, fuk, fuq, fcuk, fvck, phuck, fuc, fucc, f*ck, f**k, f***,
    fu*k, fuckk]}
  object-pronoun: {word: [me, you, him, her, it, us, them, em, everything, everyone, things, yourself,
    myself, themselves]}

  denying: {word: [not, never, nobody, without, t, dnt, dun]}

  # "You sick fuck"
  sense-person:
    word: [fuck, fucks]
    preceded_by: {any: [{upos: ADJ}, {is: abusive-modifier}],
      not: {word: [holy, actual, flying, single, many, same, good, quick]}}
    not: {followed_by: {word: [up, "off", you, with, given]}}
  # "his dick", not "a dick"
  sense-body:
    word: [dick, cock, cocks, pussy]
    upos: NOUN
    any:
      - preceded_by: {within: 2, any: [{word: [my, your, his, her, their, ur, yo, some, "'s"]},
          {lemma: [suck, lick, ride, grab]}]}
        not: {preceded_by: {word: [a, an], within: 2}}
      - {word: [dick, pussy], preceded_by: {any: [{upos: [VERB, ADP]}, {word: [the, good, wet, "no"]}]}}
    not: {followed_by: {word: [head, move, hole, face, ass]}}
  # "Fuck this company"
  sense-cursing:
    any: [{is: f-word}, {word: [screw, damn]}]
    all:
      - any: [{is: opens-a-remark}, {preceded_by: {word: [and, so, say, then, because]}},
          {is: f-word, preceded_by: {upos: [NOUN, INTJ, X], not: {is: somebody}},
          followed_by: {word: [them, this, that]}}]
      - any:
          - followed_by: {word: [him, her, them, em, "‘", everyone, everything, everybody, anyone, your, ur,
              his, their, all]}
          - is: f-word
            followed_by:
              any: [{upos: [DET, NOUN, PROPN, ADJ]}, {word: [this, that, these, those, my]}, {kind: handle}]
              not: [{word: [man, dude, bro, no, yeah]}, {word: [this, that], followed_by: {upos: AUX}}]
          - {word: screw, followed_by: {any: [{word: [this, that, these, those]}, {upos: PROPN}]},
              lacks: {upos: [ADP, ADV]}, not: {in_sentence: {word: [into, onto, tight, tightly]}}}
  # "Shit, I forgot"
  sense-oath:
    lexicon: exclamation
    not: {is: sense-cursing}
    any:
      - all: [{is: opens-a-remark}, {is: ends-a-phrase}]
        not: {word: hell, not: {position: first}}
      - all: [{is: opens-a-remark}]
        followed_by: {any: [{upos: [PRON, DET, INTJ, SCONJ]},
          {word: [man, dude, bro, yeah, yes, yea, no, now, how, why, even, just]}]}
      - {preceded_by: {word: [oh, ohh, aw, aww, awww, ah, well]}, not: {followed_by: {upos: [AUX, VERB]}}}
      - {word: [fuck, damn], position: first, followed_by: {word: you, followed_by: {word: are}}}
      - {upos: INTJ, not: [{word: hell}, {followed_by: {word: ["'s", is, was, just, happens, gets, got]}}]}
  # "They don't know shit"
  sense-anything:
    is: excrement
    preceded_by:
      any:
        - lemma: [do, know, say, get, mean, have, see, hear, change, understand, learn, tell, owe, prove,
            find, remember, want, need, pay, buy, sell, worth, give]
          preceded_by: {is: denying, within: 3}
        - {is: denying, followed_by: {followed_by: {upos: [ADP, PART, VERB]}}}
  # "The service was shit"
  sense-bad:
    is: excrement
    not: [{is: [sense-oath, sense-anything]}, {preceded_by: {any: [{upos: CCONJ}, {word: [of, like, as,
      for]}]}}, {followed_by: {word: hitting}}]
    any:
      - {preceded_by: {any: [{lemma: be}, {word: [so, pretty, really, absolute, total, utter, complete, pure,
          absolutely]}]}, lacks: {deprel: det}}
      - followed_by: {upos: NOUN, not: {word: [hole, show, ton, load, storm, lol, man, bro, people, today]}}
        any: [{preceded_by: {word: [a, an, what, such]}},
          {deprel: [compound, amod], not: {preceded_by: {word: [this, that, dat]}}}]
  # "my idiot brother"
  sense-modifier:
    any: [{is: insulting-noun}, {is: excrement}]
    not: [{is: [sense-bad, sense-oath, sense-anything]}, {position: first}, {word: [ass, arse]}]
    followed_by:
      upos: NOUN
      not: {word: [man, bro, dude, girl]}
      any:
        - {is: somebody}
        - {lemma: [comment, thing, website, take, behaviour, behavior, post, idea, question, company,
            government, party, phone, car, app, opinion, statement, argument, attitude, rule, law]}
  # "a big ass house"
  sense-suffix:
    word: [ass, arse, azz]
    preceded_by: {any: [{upos: [ADJ, VERB, ADV]}, {word: "-"}],
      not: {lemma: [kick, kiss, be, suck, get, eat]}}
    followed_by: {upos: [NOUN, ADJ, PROPN], not: {word: [hole, lol, wipe]}}
  # "a pompous ass"
  sense-rude-person:
    word: [ass, arse]
    preceded_by:
      any:
        - {word: [an, complete, total, pompous, arrogant, you]}
        - {upos: ADJ, preceded_by: {word: [a, an], within: 2},
            not: {word: [nice, big, fat, great, fine, tight, huge, good]}}
    not: {is: sense-suffix}
  sense-sexual:
    lexicon: sexual-verb
    not: [{is: [sense-cursing, sense-oath]}, {word: [fucking, fuckin], not: {is: sense-doing}},
      {preceded_by: {upos: [DET, ADJ]}}]
    followed_by:
      any:
        - {word: [her, him, me, you, someone, anyone, each]}
        - {lemma: [girl, guy, woman, wife, bitch], upos: NOUN}
        - {upos: [DET, PRON], followed_by: {lemma: [girl, guy, woman, man, wife, husband, mom, mother,
            sister, girlfriend, boyfriend]}}
  sense-intransitive:
    word: fuck
    is: ends-a-phrase
    preceded_by: {any: [{word: [to, not, can, us, we, they]}, {is: denying}]}
  # The -ing form as a verb, not as an expletive.
  sense-doing:
    word: [fucking, fuckin]
    followed_by: {word: [me, him, her, us, them, his, my, your, their, each]}
    preceded_by: {any: [{upos: [AUX, ADP]}, {word: [stop, keep]}]}
