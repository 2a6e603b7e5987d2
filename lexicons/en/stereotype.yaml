version: 1
description: Nouns that brand a whole group as wicked or stupid.
disguises: true
words: [
  terrorist, criminal, rapist, thief, thieves, liar, cheat, cheater, crook, thug, murderer, paedophile,
  pedophile, pedo, paedo, groomer, pervert, predator, traitor, invader, infiltrator, jihadi, anti-national,
  beggar, freeloader, scrounger, sponger, scammer, swindler, idiot, moron, imbecile, fool, loser, failure,
  coward, bastard, asshole, arsehole, cunt, bitch, whore, slut, fucker, wanker, twat, psychopath, lunatic,
  enemy
  ]
