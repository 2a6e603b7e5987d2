version: 1
description: Words that are slurs when said of a person, and have a harmless sense too.
disguises: true
words:
  - {word: coon, neutral: Black person}
  - {word: negro, neutral: Black person}
  - {word: negroes, neutral: Black person}
  - {word: sambo, neutral: Black person}
  - {word: chink, neutral: Chinese person}
  - {word: fag, neutral: gay person}
  - {word: homo, neutral: gay person}
  - {word: poof, neutral: gay person}
  - {word: dyke, neutral: lesbian}
  - {word: lesbo, neutral: lesbian}
  # Mostly thrown at people who are not disabled, so the group's name would be no translation of it.
  - {word: retard, neutral: person}
  - {word: spastic, neutral: disabled person}
  - {word: cripple, neutral: disabled person}
  - {word: mong, neutral: disabled person}
  - {word: coolie, neutral: Asian person}
  - {word: redskin, neutral: Native American}
  - {word: squaw, neutral: Native American}
  - {word: abo, neutral: Aboriginal person}
  - {word: mulla, neutral: Muslim}
  - {word: midget, neutral: short person}
except: [
  Maine Coon, coon hound, coon cat, chink in, chink of, fag end, fag break, fag packet, Homo sapiens,
  Homo erectus, Homo habilis, Van Dyke, Rio Negro, Negro League, Negro spiritual, spastic colon,
  spastic paralysis, spastic cerebral, Washington Redskins
  ]
