version: 1
description: Names for vermin, filth and disease, which deny that people are people.
disguises: true
words: [
  scum, scumbag, vermin, trash, garbage, rubbish, filth, dirt, dregs, muck, sewage, slime, waste, shit,
  crap, turd, excrement, piece of shit, plague, cancer, disease, virus, infection, infestation, tumour,
  tumor, pestilence, epidemic, poison, rot, blight, curse, scourge, stain, blot, disgrace, menace,
  abomination, pest, parasite, leech, bloodsucker, rat, rodent, cockroach, roach, termite, locust, maggot,
  worm, louse, lice, insect, snake, pig, swine, dog, mongrel, monkey, ape, gorilla, chimp, baboon, animal,
  beast, cattle, livestock, savage, barbarian, subhuman, sub-human, untermensch, lowlife, low life, monster,
  demon, devil, freak, degenerate, lesser being, lowest of the low, lowest form of life,
  bottom of the barrel, mistake of nature, burden, drain, shame, embarrassment, 🐀, 🐁, 🐷, 🐖, 🐒, 🐵, 🦍, 🦧, 🪳,
  🐍, 💩, 🗑️, 🦠
  ]
except: [
  are the shit, is the shit, German cockroach, American cockroach, guinea pig, party animal, social animal,
  political animal, gym rat, lab rat, top dog, hot dog, dirt poor, dirt cheap
  ]
