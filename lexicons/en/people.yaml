version: 1
description: Words for many people, which an identity word turns into the name of a group.
exact: true
words: [
  people, peoples, persons, folk, folks, men, women, girls, boys, guys, ladies, males, females, kids,
  children, babies, families, couples, community, communities, population, race, students, workers,
  labourers, citizens, youths, individuals
  ]
