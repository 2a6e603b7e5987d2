version: 1
description: Words that only a game or a photo shoot would bring into talk of killing and shooting.
words: [
  respawn, spawn, achievement, unlock, hitbox, hit points, next round, next match, loot, checkpoint, noob,
  photo, photographer, photoshoot, portrait, studio, lens, lighting, natural light, close-up, good side
  ]
