version: 1
description: Verbs for shutting people out or taking their rights.
disguises: true
words: [
  ban, deport, expel, exclude, banish, evict, segregate, boycott, enslave, sterilise, sterilize, outlaw,
  purge, cage, eradicate, eliminate, get rid of, kick out, throw out, drive out, chase out, keep out,
  send back, lock up, round up, wipe out
  ]
