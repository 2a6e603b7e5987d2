version: 1
description: Words for a person or for people.
words: [
  you, yourself, yourselves, yall, him, her, he, she, person, people, man, woman, guy, girl, boy, lady,
  fellow, fella, bloke, chap, dude, lad, folk, kid, child, baby, family, wife, husband, mother, father, mum,
  mom, dad, parents, son, daughter, brother, sister, uncle, aunt, aunty, auntie, cousin, grandma,
  grandmother, grandfather, girlfriend, boyfriend, friend, neighbour, neighbor, everyone, everybody, anyone,
  anybody, whoever, teacher, student, doctor, nurse, lawyer, judge, cop, policeman, officer, politician,
  minister, president, senator, governor, mayor, councillor, mla, journalist, reporter, editor, author,
  referee, umpire, coach, manager, landlord, tenant, owner, driver, waiter, seller, shopkeeper, colleague,
  moderator, activist, protester, priest, traitor, snitch, witness, voter, cyclist
  ]
except: [
  child process, parent process, child thread, child node, window manager, package manager, task manager,
  display manager, network manager, device driver, text editor, bad guy
  ]
