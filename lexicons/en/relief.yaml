version: 1
description: Words that show that a mishap is over, or that praise is meant.
words: [
  fix, repair, solve, resolve, recover, restore, rescue, survive, refunded, replace, found, catch, caught,
  prevent, avoid, handle, overcome, despite, no more, no longer, anymore, gone away, thankfully, luckily,
  quickly, promptly, duplicate, requested, relief, relieved, proud, deserve, earn, win, calm, worth,
  recommend, sorry, apologise, apologize, forgive, understand, patience, patient, help me, help us, report,
  point out, spot, flag, warn, explain, compose, invent, discover, masterpiece, symphony, theorem,
  beautifully, elegant, save me, save us, save the day, save my, clean up, clear, cure, free, zero, fewer,
  less,
]
