version: 1
description: The writer as the subject of a verb.
exact: true
words: [
  I, we, one of us, my men, my boys, our men, our boys, my friends and I
  ]
