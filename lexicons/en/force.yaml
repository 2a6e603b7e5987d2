version: 1
description: Verbs that mean bodily harm only with more to show it, as in "beat you to death".
disguises: true
words: [
  beat, hit, kick, stomp, stamp, smash, crush, crack, break, snap, shatter, fracture, cut, chop, hack,
  slice, slit, slash, carve, rip, tear, gouge, burn, torch, roast, boil, skin, flay, bury, knock, blow,
  blast, bust, pound, pummel, club, stone, strike, wring, twist, rearrange, cave, split, whoop, sever
  ]
except: [
  break a leg, break your heart, blow your mind, twist your arm, twist his arm, twist her arm
  ]
