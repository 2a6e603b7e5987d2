version: 1
description: Set phrases that threaten without naming the harm.
exact: true
words: [
  your days are numbered, sleep with one eye open, you are a dead man, you are a dead woman,
  you are dead meat, you are as good as dead, you are a dead man walking, dig your own grave now,
  start digging your grave, prepare to die, prepare for your funeral, start planning your funeral,
  say your last prayers, count your days, count your last days, they will never find your body,
  no one will find your body, nobody will find your body, no one will ever find your body,
  you will pay with your life, you will pay with your blood, you will pay in blood,
  you will leave in a body bag, you will end up in a body bag, you will end up in a ditch,
  you will end up dead, you have signed your death warrant, you signed your own death warrant,
  you had better watch your back, you better watch your back, you'd better watch your back,
  your last day on earth has come, there is a bullet with your name on it,
  there's a bullet with your name on it, you will pay for this in blood, you will leave in an ambulance,
  enjoy your last day alive
  ]
