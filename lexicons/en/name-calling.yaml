version: 1
description: Nouns that may be true of a person, and insult only as a form of address.
disguises: true
severity: mild
words: [
  thief, cheat, cheater, fraud, fraudster, scammer, criminal, traitor, bigot, racist, fascist, nazi, commie,
  dog, animal, monkey, ape, goat, monster, savage, beggar, rascal, rogue, failure, nerd, peasant, sheep,
  pedo, joker, thug, chor, fool, jerk, propagandist, groomer, hypocrite, lowlife, cultist,
]
except: [
  lucky dog, sly dog, little monkey, little rascal, little monster, cheeky monkey, party animal,
]
