version: 1
description: Words of approval, which sarcasm turns round.
exact: true
words: [
  great, brilliant, wonderful, fantastic, perfect, excellent, lovely, awesome, amazing, marvellous,
  marvelous, splendid, superb, terrific, fabulous, nice, beautiful, impressive, stellar, outstanding,
  incredible, magnificent, delightful, charming, glorious, genius, clever, smart, bright, classy, mature,
  smooth, helpful, thoughtful, considerate, generous, kind, humble, professional, relaxing, convenient, fun,
  exciting, thrilling, super, swell, peachy, breathtaking, astounding, remarkable, inspiring, unmatched,
  legendary, top notch, first class, world class, good, fine, sweet, cool,
]
