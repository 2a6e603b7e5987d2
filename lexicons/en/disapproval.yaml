version: 1
description: Words that condemn what somebody said only where the text also speaks of saying it.
words: [
  wrong, false, untrue, lie, nonsense, bullshit, absurd, ridiculous, ignorant, ignorance, shameful, shame,
  ashamed, disgrace, disgraceful, disgusting, disgust, vile, awful, horrible, horrific, terrible, appalling,
  appalled, shocking, shocked, sick, sickening, cruel, nasty, mean, rude, unkind, unfair, disrespectful,
  toxic, dangerous, despicable, outrageous, pathetic, hurt, upset, offend, scared, illegal, crime, ban,
  block, report, delete, remove, suspend, fired, sacked, arrest, prosecute, punish, jail, police, reject,
  oppose, disagree, stand against, tired of, fed up, sick of, hate it when, despise it when, mistaken,
  hate when, hate people who, cannot believe, breaks my heart, abhorrent, disturbing, misguided, problem,
  no place, no excuse, no right, not ok, not okay, not acceptable, not right, not true, not cool, not funny,
  not nice, not fine, not fair, not on, not welcome, not allowed, not tolerate, not be tolerated, never ok,
  never okay, never acceptable, no decent, says more about, says a lot about, how dare, grow up,
  educate yourself, think again, know better, get help, need to meet, take it back, take that back,
  reconsider, rethink
  ]
