version: 1
description: Games, sports and kinds of fiction, in which violence is pretend.
exact: true
words: [
  chess, checkers, carrom, poker, rummy, ludo, scrabble, monopoly, tennis, badminton, squash, ping pong,
  cricket, football, basketball, golf, bowling, darts, paintball, laser tag, dodgeball, video game,
  board game, this game, next game, next round, rematch, deathmatch, multiplayer, Fortnite, Minecraft, PUBG,
  BGMI, Valorant, FIFA, Halo, Warzone, Overwatch, Dota, Mario Kart, Call of Duty, Counter Strike, Free Fire,
  Among Us, Mortal Kombat, Street Fighter, novel, sequel, screenplay, chapter, episode, quest, dungeon
  ]
