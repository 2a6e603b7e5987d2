version: 1
description: Cries of joy and congratulation.
exact: true
words: [
  yay, hooray, hurray, hurrah, woohoo, woo hoo, yippee, joy, lucky me, lucky us, bravo, well done,
  nicely done, well played, way to go, good going, nice going, nice one, congratulations, congrats, kudos,
  hats off, top marks, full marks, gold star, what a treat, what a joy, what a delight, what a pleasure,
  what a surprise, just what i needed, just what i wanted, just what i need, just what we needed,
  just what we wanted, just what we need, exactly what i needed, exactly what i wanted,
  exactly what we needed, exactly what we wanted, just my luck, living the dream, best day ever, wah,
  shabash,
]
