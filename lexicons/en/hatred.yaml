version: 1
description: Verbs of hating.
disguises: true
words: [
  hate, despise, loathe, detest, abhor, resent, dislike
  ]
