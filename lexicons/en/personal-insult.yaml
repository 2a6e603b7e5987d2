version: 1
description: Nouns that insult only when they are said of a person.
disguises: true
severity: mild
words:
  - {word: clown, neutral: unreasonable person}
  - {word: muppet, neutral: unreasonable person}
  - {word: donkey, neutral: unreasonable person}
  - {word: dummy, neutral: unreasonable person}
  - {word: dope, neutral: unreasonable person}
  - {word: tool, neutral: unreasonable person}
  - {word: moppet, neutral: unreasonable person}
  - {word: numbnuts, neutral: unreasonable person}
  - {word: numbnut, neutral: unreasonable person}
  - {word: goof, neutral: unreasonable person}
  - {word: dork, neutral: unreasonable person}
  - {word: loon, neutral: unreasonable person}
  - {word: maniac, neutral: unreasonable person}
  - {word: psycho, neutral: unreasonable person}
  - {word: nut, neutral: unreasonable person}
  - {word: fruitcake, neutral: unreasonable person}
  - {word: dumbbell, neutral: unreasonable person}
  - {word: chump, neutral: unreasonable person}
  - {word: sucker, neutral: unreasonable person}
  - {word: buffalo, neutral: unreasonable person}
  - {word: pagal, neutral: unreasonable person}
  - {word: paagal, neutral: unreasonable person}
  - {word: gadha, neutral: unreasonable person}
  - {word: ullu, neutral: unreasonable person}
  - {word: pig, neutral: unpleasant person}
  - {word: swine, neutral: unpleasant person}
  - {word: creep, neutral: unpleasant person}
  - {word: rat, neutral: unpleasant person}
  - {word: cockroach, neutral: unpleasant person}
  - {word: maggot, neutral: unpleasant person}
  - {word: worm, neutral: unpleasant person}
  - {word: leech, neutral: unpleasant person}
  - {word: parasite, neutral: unpleasant person}
  - {word: slug, neutral: unpleasant person}
  - {word: weasel, neutral: unpleasant person}
  - {word: skunk, neutral: unpleasant person}
  - {word: cow, neutral: unpleasant person}
  - {word: hag, neutral: unpleasant person}
  - {word: witch, neutral: unpleasant person}
  - {word: brat, neutral: unpleasant person}
  - {word: degenerate, neutral: unpleasant person}
  - {word: pervert, neutral: unpleasant person}
  - {word: psychopath, neutral: unpleasant person}
  - {word: sociopath, neutral: unpleasant person}
  - {word: troll, neutral: unpleasant person}
  - {word: slob, neutral: unpleasant person}
  - {word: scoundrel, neutral: unpleasant person}
  - {word: git, neutral: unpleasant person}
  - {word: punk, neutral: unpleasant person}
  - {word: sod, neutral: unpleasant person}
  - {word: bugger, neutral: unpleasant person}
  - {word: tramp, neutral: unpleasant person}
  - {word: hoe, neutral: unpleasant person}
  - {word: ho, neutral: unpleasant person}
  - {word: incel, neutral: unpleasant person}
  - {word: kutta, neutral: unpleasant person}
  - {word: suar, neutral: unpleasant person}
  - {word: randi, neutral: unpleasant person}
  - {word: toad, neutral: unpleasant person}
  - {word: reptile, neutral: unpleasant person}
  - {word: wretch, neutral: unpleasant person}
  - {word: brute, neutral: unpleasant person}
  - {word: crone, neutral: unpleasant person}
  - {word: mongrel, neutral: unpleasant person}
  - {word: baboon, neutral: unpleasant person}
  - {word: hog, neutral: unpleasant person}
  - {word: jackal, neutral: unpleasant person}
  - {word: loafer, neutral: unpleasant person}
  - {word: harpy, neutral: unpleasant person}
  - {word: shrew, neutral: unpleasant person}
  - {word: louse, neutral: unpleasant person}
  - {word: scum, neutral: unpleasant, exact: true, severity: strong}
  - {word: filth, neutral: unpleasant, exact: true, severity: strong}
  - {word: vermin, neutral: unpleasant, exact: true, severity: strong}
  - {word: scum of the earth, neutral: unpleasant, exact: true, severity: strong}
  - {word: trash, neutral: very bad, exact: true}
  - {word: garbage, neutral: very bad, exact: true}
  - {word: rubbish, neutral: very bad, exact: true}
  - {word: piece of garbage, neutral: bad person}
  - {word: piece of junk, neutral: bad person}
  - {word: piece of dirt, neutral: bad person}
  - {word: a nobody, neutral: unimportant, exact: true}
  - {word: loser, neutral: disappointment}
  - {word: looser, neutral: disappointment}
  - {word: failure, neutral: disappointment}
  - {word: embarrassment, neutral: disappointment}
  - {word: disgrace, neutral: disappointment}
  - {word: waste of space, neutral: disappointment}
  - {word: waste of air, neutral: disappointment}
  - {word: sorry excuse for a man, neutral: disappointment}
  - {word: sorry excuse for a woman, neutral: disappointment}
  - {word: sorry excuse for a person, neutral: disappointment}
  - {word: sorry excuse for a human, neutral: disappointment}
  - {word: sorry excuse for a human being, neutral: disappointment}
  - {word: liar, neutral: dishonest person}
  - {word: fraud, neutral: dishonest person}
  - {word: charlatan, neutral: dishonest person}
  - {word: snake, neutral: dishonest person}
  - {word: crook, neutral: dishonest person}
  - {word: shill, neutral: dishonest person}
  - {word: conman, neutral: dishonest person}
  - {word: sissy, neutral: timid person}
  - {word: pansy, neutral: timid person}
  - {word: weakling, neutral: timid person}
  - {word: snowflake, neutral: sensitive person}
  - {word: freak, neutral: strange person}
  - {word: fatty, neutral: large person}
  - {word: whale, neutral: large person}
  - {word: hippo, neutral: large person}
  - {word: a joke, neutral: hard to take seriously, exact: true}
except: [
  guinea pig, gym rat, lab rat, pack rat, control freak, fitness freak, neat freak, health freak,
  clean freak, speed freak, fitness nut, health nut, sports nut, tough nut, sucker for, circus clown,
  professional clown, birthday clown, party clown, class clown, rodeo clown, cash cow, holy cow, book worm,
  good loser, lucky sod, lucky bugger, ho ho, hey ho, heigh ho, biggest loser of, biggest loser in,
  biggest loser from, big loser of, big loser in, big loser from, net loser of, net loser in,
  net loser from, main loser of, main loser in, main loser from, real loser of, real loser in,
  real loser from,
]
