version: 1
description: Adjectives that declare people vile or inferior.
disguises: true
words: [
  disgusting, revolting, repulsive, repugnant, repellent, vile, filthy, dirty, unclean, impure, smelly,
  stinking, stinky, gross, nasty, foul, loathsome, despicable, contemptible, detestable, sickening, evil,
  wicked, worthless, useless, pathetic, inferior, stupid, dumb, brainless, idiotic, moronic, dim, retarded,
  lazy, greedy, dishonest, deceitful, untrustworthy, treacherous, ugly, hideous, primitive, uncivilised,
  uncivilized, barbaric, savage, subhuman, sub-human, inhuman, degenerate, depraved, perverted, deranged,
  defective, abnormal, unnatural, parasitic, horrible, awful, rotten, shitty, scummy, thieving, inbred,
  good for nothing, less than human, sick in the head
  ]
except: [
  filthy rich, stinking rich, stupid rich
  ]
