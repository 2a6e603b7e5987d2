version: 1
description: Words for saying and for what is said.
words: [
  say, tell, call, write, type, post, tweet, send, shout, yell, scream, chant, spray, claim, suggest, imply,
  insist, argue, repeat, spread, spew, spout, use, hear, read, label, brand, describe, compare, refer,
  comment, statement, remark, phrase, word, sentence, language, slogan, message, joke, talk, rhetoric, idea,
  notion, belief, view, opinion, attitude, myth, stereotype, lie, graffiti, sign, things like, stuff like
  ]
