version: 1
description: Plain names for grim or disputed things. They often stand near abuse, but are none themselves.
words: [
  kill, killer, killing, murder, murderer, die, death, dead, suicide, shoot, shooting, stab, bomb, bullet, gun, destroy,
  attack, slaughter, massacre, genocide, execute, torture, war, violence, violent, abuse, assault, rape, incest, abortion,
  sex, sexual, sexually, porn, pornography, prostitute, prostitution, paedophilia, pedophilia, drug, meth, crack, addict,
  alcoholic, disease, cancer, mental illness, mentally ill, jail, prison, crime, criminal, felon, fraud, scam, steal, corrupt,
  corruption, treason, lie, misinformation, propaganda, hate, hatred, racism, sexism,
  misogynistic, misogyny, homophobic, homophobia, transphobic, antisemitic, islamophobic, casteist, bigotry, supremacist,
  supremacy, fascism, terrorism, dictator, dictatorship, communist, communism, socialist, ideologue, liberal,
  conservative, leftist, feminist, brain, mouth, face, teeth,
  {word: racist, pos: ADJ}, {word: sexist, pos: ADJ},
]
