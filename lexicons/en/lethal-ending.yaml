version: 1
description: Endings that make a verb of force a threat to the body.
exact: true
words: [
  to death, to a pulp, to a bloody pulp, to pieces, into pieces, to bits, to shreds, limb from limb,
  black and blue, alive, senseless, unconscious, bloody, dead, in half, left and right, within an inch of,
  until you bleed, till you bleed
  ]
