version: 1
description: What a person is born into, as in "people from that background".
words: [
  background, community, caste, religion, faith, race, ethnicity, tribe, culture, origin, descent, heritage,
  ancestry, kind, sort, type, ilk, breed, stock, colour, color, skin, creed, sect, nationality, country,
  region, state, area, place, part, land, group, gender, orientation, persuasion, class, roots, upbringing,
  village, neighbourhood, neighborhood
  ]
