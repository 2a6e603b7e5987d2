version: 1
description: Parts of the body that a threat names.
disguises: true
words: [
  face, head, skull, neck, throat, jaw, nose, tooth, teeth, tongue, eye, brain, arm, hand, wrist, ankle,
  finger, leg, knee, kneecap, limb, bone, rib, spine, windpipe, guts, chest, stomach, balls, ass, arse,
  body, mouth
  ]
