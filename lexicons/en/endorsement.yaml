version: 1
description: Words by which a writer makes a quotation their own.
exact: true
words: [
  I agree, we agree, I mean it, I meant it, I stand by, well said, so true, but true, is true, it's true,
  that's true, the truth, he is right, he's right, she is right, she's right, they are right, he was right,
  she was right, they were right, spot on, is correct, is a fact, has a point, have a point, what I say,
  what I think, I will say it, I say it, I do not care, so what, suits you, fits you, describes you,
  sums you up, made for you, invented for you, applies to you, what you are, my message to, my motto
  ]
