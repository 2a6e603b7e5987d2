version: 1
description: Verbs that mean bodily harm whenever their object is a person.
disguises: true
words: [
  kill, murder, slaughter, butcher, massacre, assassinate, execute, exterminate, behead, decapitate,
  dismember, disembowel, mutilate, maim, cripple, castrate, stab, knife, shank, shoot, strangle, throttle,
  choke, suffocate, smother, assault, drown, lynch, hang, crucify, torture, rape, molest, kidnap, abduct,
  poison, gas, bomb, hurt, harm, injure, thrash, flog, whip, bash, batter, bludgeon, clobber, slap, smack,
  punch, gut, unalive, euthanise, euthanize
  ]
except: [
  kill you with kindness, kill him with kindness, kill her with kindness, kill them with kindness, hang out,
  hang with, hang around, hang on, hang up, whip up, whip you up, whip you into shape, punch in,
  punch you in at, shoot for, choke up, gas up, gas you up, drown out, drown you out, drown you in,
  hurt your feelings, hang you out to dry, love bomb, photo bomb
  ]
