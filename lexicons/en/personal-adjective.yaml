version: 1
description: Adjectives that insult only when they are said of a person.
disguises: true
severity: mild
words:
  - {word: foolish, neutral: unwise}
  - {word: dense, neutral: unwise}
  - {word: thick, neutral: unwise}
  - {word: daft, neutral: unwise}
  - {word: witless, neutral: unwise}
  - {word: mindless, neutral: unwise}
  - {word: brain dead, neutral: unwise}
  - {word: ignorant, neutral: uninformed}
  - {word: clueless, neutral: uninformed}
  - {word: illiterate, neutral: uninformed}
  - {word: uneducated, neutral: uninformed}
  - {word: delusional, neutral: mistaken, exact: true}
  - {word: deluded, neutral: mistaken, exact: true}
  - {word: brainwashed, neutral: mistaken, exact: true}
  - {word: insane, neutral: unreasonable, exact: true}
  - {word: deranged, neutral: unreasonable, exact: true}
  - {word: demented, neutral: unreasonable, exact: true}
  - {word: unhinged, neutral: unreasonable, exact: true}
  - {word: psychotic, neutral: unreasonable, exact: true}
  - {word: senile, neutral: unreasonable, exact: true}
  - {word: nuts, neutral: unreasonable, exact: true}
  - {word: bonkers, neutral: unreasonable, exact: true}
  - {word: mental, neutral: unreasonable, exact: true}
  - {word: sick in the head, neutral: unreasonable, exact: true}
  - {word: pitiful, neutral: disappointing}
  - {word: lame, neutral: disappointing}
  - {word: useless, neutral: unhelpful}
  - {word: worthless, neutral: unhelpful}
  - {word: good for nothing, neutral: unhelpful}
  - {word: incompetent, neutral: not capable}
  - {word: talentless, neutral: not capable}
  - {word: disgusting, neutral: unpleasant}
  - {word: vile, neutral: unpleasant}
  - {word: repulsive, neutral: unpleasant}
  - {word: revolting, neutral: unpleasant}
  - {word: filthy, neutral: unpleasant}
  - {word: gross, neutral: unpleasant}
  - {word: nasty, neutral: unpleasant}
  - {word: despicable, neutral: unpleasant}
  - {word: obnoxious, neutral: unpleasant}
  - {word: creepy, neutral: unpleasant}
  - {word: smelly, neutral: unpleasant}
  - {word: slimy, neutral: unpleasant}
  - {word: inbred, neutral: unpleasant}
  - {word: ugly, neutral: unattractive}
  - {word: hideous, neutral: unattractive}
  - {word: fat, neutral: large}
  - {word: spineless, neutral: timid}
  - {word: gutless, neutral: timid}
  - {word: cowardly, neutral: timid}
except: [
  nuts about, nuts for, filthy rich, ignorant of, mental health, thick skinned, thick as thieves, lame duck,
  insane about,
]
