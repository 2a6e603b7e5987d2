version: 1
description: Adjectives that turn the name of an animal or a thing into abuse.
exact: true
words: [
  lying, stinking, whiny, whining, smug, pompous, arrogant, greedy, miserable, hopeless, insufferable,
  snivelling, sniveling, drooling, gibbering, bumbling, blithering, babbling, yapping, screeching, odious,
  contemptible, shameless, characterless, soulless, heartless, crooked, vacuous, empty headed, big mouthed,
  two faced, spoilt, deadbeat, overgrown, gullible, entitled, self righteous, sanctimonious, traitorous,
  treasonous, third class, third rate,
]
