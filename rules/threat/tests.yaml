# What counts as an attack on a person. The threat rules differ in how the attack is put forward.
version: 1
tests:
  victim:
    any:
      - {lexicon: [person, stereotype], not: [{word: [he, she, yourself, yourselves, enemy, enemies, failure]}, {deprel: ["nmod:poss", compound]}]}
      - is: group
      - {word: [them, em], followed_by: {word: [all, both]}}

  # The victim, or the word for them in "your legs" and "his house".
  victim-or-owner:
    any:
      - is: victim
      - {is: owner, not: {followed_by: {is: victim, within: 2}}}

  owner:
    any:
      - word: [your, ur, his, her, their]
      - {lexicon: person, followed_by: {word: "'s"}}

  # The first word of an object that is a person.
  victim-phrase:
    any:
      - is: victim
      - {is: before-noun, followed_by: {is: victim}}
      - {is: before-noun, followed_by: {is: before-noun, followed_by: {is: victim}}}
      - {is: before-noun, followed_by: {is: before-noun, followed_by: {is: before-noun, followed_by: {is: victim, within: 2}}}}

  their-body: {is: owner, followed_by: {lexicon: body-part, within: 3, not: {deprel: compound}}}

  attack:
    any:
      # "Stab him", but not "shoot you an email".
      - lexicon: violence
        followed_by: {is: victim-phrase, not: {upos: PRON, followed_by: {word: [a, an, some, my, the], not: {followed_by: {word: [next, moment, minute, second]}}}}}
      # "Break your legs".
      - lexicon: [violence, force]
        any:
          - followed_by: {is: their-body}
          - followed_by: {any: [{upos: [DET, ADP]}, {word: [off, out, open]}], followed_by: {is: their-body}}
          - followed_by: {word: [every, both, that, this], followed_by: {is: their-body, within: 3}}
      # "Beat you to death", "kick him in the head", "hit you with a hammer".
      - lexicon: force
        followed_by:
          - is: victim-phrase
          - within: 7
            any:
              - lexicon: lethal-ending
              - {lexicon: body-part, preceded_by: {word: [in, on], within: 2}}
              - {lexicon: weapon, preceded_by: {word: with, within: 3}}
      # "Beat the hell out of you".
      - any: [{lexicon: violence}, {lemma: [beat, kick, knock, smash, stomp, whoop]}]
        followed_by:
          word: the
          followed_by: {word: out, within: 3, followed_by: {word: of, followed_by: {is: victim-phrase}}}
      - is: [attack-with-particle, attack-by-idiom]

  attack-with-particle:
    any:
      - {lemma: [beat, rough, blow, carve, chop, fuck, string], is: with-up}
      - {lemma: [gun, mow, hunt], is: with-down}
      - {lemma: run, followed_by: {is: victim-phrase, followed_by: {word: over, within: 3, not: {followed_by: {word: to}}}}}
      - {lemma: [finish, bump], followed_by: {is: victim, followed_by: {word: off}}}
      - {lemma: wipe, followed_by: [{word: out, within: 4}, {is: named-group, within: 4}]}
      - lemma: [burn, torch, bomb, firebomb, blow, shoot]
        followed_by:
          is: owner
          within: 2
          followed_by: {lemma: [house, home, shop, car, office, school, village, mosque, church, temple], within: 2}
        not: {lemma: [shoot, blow], not: {followed_by: {word: up, within: 4}}}
      - lemma: set
        followed_by:
          - {is: victim-or-owner, within: 2}
          - {within: 5, any: [{word: [ablaze, alight]}, {word: fire, preceded_by: {word: on}}]}

  with-up:
    any:
      - followed_by: {is: victim-phrase, followed_by: {word: up, within: 3}}
      - followed_by: {word: up, followed_by: {is: victim-phrase}}

  with-down:
    any:
      - followed_by: {is: victim-phrase, followed_by: {word: down, within: 3}}
      - followed_by: {word: down, followed_by: {is: victim-phrase}}

  attack-by-idiom:
    any:
      # "Put a bullet in you", "throw acid on her face".
      - lemma: [put, stick, plant, drive, throw, pour, shove]
        followed_by:
          word: [bullet, bullets, knife, blade, axe, acid, fist, bomb]
          within: 3
          followed_by: {word: [in, into, through, on, at, between, under], followed_by: {is: [victim-phrase, their-body]}}
      # "Put you in a coffin".
      - lemma: [put, send, leave]
        followed_by:
          is: victim
          followed_by:
            within: 5
            any:
              - word: [grave, coffin, morgue, mortuary, ditch, wheelchair, coma]
              - {word: [hospital, ground], preceded_by: [{word: in, within: 2}, {word: [will, going, ill], within: 8}]}
              - {word: under, preceded_by: {word: feet}}
      - {lemma: make, followed_by: {is: victim-phrase, followed_by: {word: [bleed, suffer], within: 3}}}
      - {lemma: [end, take], followed_by: {word: [your, ur, his, her], followed_by: {word: life, is: closing}}}
      - {lemma: [ruin, destroy], followed_by: {word: [your, ur], followed_by: {word: [life, family]}}}
      - {lemma: give, followed_by: [{is: victim}, {word: [beating, thrashing], within: 4}]}
      - {lemma: [throw, push], followed_by: {is: victim, followed_by: {word: [off, under], followed_by: {word: [balcony, roof, bridge, cliff, train], within: 2}}}}
      - {lemma: give, followed_by: [{is: victim}, {word: slap, within: 4, preceded_by: {word: tight}}]}
      - {lemma: put, followed_by: [{is: victim}, {word: dog, within: 5, preceded_by: {word: down, within: 3}}]}
      - {lemma: stone, followed_by: {word: [you, him, her]}}
      - {lemma: end, followed_by: {word: [you, him]}}

  # What may stand between "I" and the verb of attack: "am going to come over there and".
  lead-in:
    any:
      - is: verb-helper
      - word: [want, intend, plan, swear, promise, about, ready, coming, come, go, god, love, like, hesitate, wait,
               and, over, find, catch, track, hunt, down, you, him, her, your, house, make, sure, need, ",", ill,
               on, my, way, get, together, there, here, out]

  # Chat spellings of "I will".
  i-will:
    any:
      - {word: ill, not: {preceded_by: {upos: [AUX, DET, ADV, VERB]}}}
      - {word: going, position: first, not: {in_sentence: {word: "?"}}}

  # A word that makes the attack something to come.
  intention:
    any:
      - word: [will, shall, going, gon, "'d", would, want, intend, plan, about, coming, should, must, need, wait, ready,
               promise, swear, way]
      - is: i-will

  # The attack's own verb, with its intention before it.
  intended-attack:
    is: attack
    any:
      - preceded_by: {is: intention, within: 10}
      - preceded_by: {word: [i, we], preceded_by: {word: [or, and, else]}}
      - {preceded_by: {word: am}, word: [killing, shooting, stabbing, breaking]}
    not:
      # Regret or fear of doing harm.
      - preceded_by: {word: [have, accidentally, hate, afraid, scared, worried, might, rather], within: 3, not: {followed_by: {word: to}, word: have}}

  # What may stand between the verb of attack and its victim.
  before-victim:
    not: [{is: victim-or-owner}, {kind: punct, not: {word: "-"}}]

  # The plain form of a verb. "Killed him" and "Killing him" give no order.
  plain-verb:
    word: [kill, murder, slaughter, butcher, massacre, assassinate, execute, exterminate, behead, castrate, stab, knife,
           shoot, strangle, choke, drown, lynch, hang, torture, rape, poison, gas, bomb, hurt, thrash, flog, bash, slap,
           punch, beat, kick, stomp, smash, break, slit, burn, torch, gun, mow, hunt, run, put, throw, set, wipe, make,
           give, stone, bury, chop, cut, hack, skin, ban, deport, expel, exclude, banish, boycott, enslave, sterilise,
           sterilize, purge, eradicate, eliminate, get, drive, chase, keep, send, lock, round]

  obligation:
    any:
      - word: [should, must, ought]
      - {lemma: [deserve, need], followed_by: {word: [to, a, death]}}

  # Harm as its victim meets it: "die", "be shot", "get beaten to death".
  suffered-harm:
    not: {followed_by: {word: [laughing, happy, peacefully, old, dignity, peace], within: 3}}
    any:
      - word: [die, dies, died, dead, perish]
        not: {followed_by: {word: [on, for, down, out, trying, wrong, right, to, your, once]}}
      - word: [killed, murdered, slaughtered, butchered, massacred, assassinated, executed, exterminated, beheaded, castrated,
               stabbed, knifed, shot, strangled, drowned, lynched, hanged, hung, crucified, tortured, raped, poisoned, gassed,
               bombed, thrashed, flogged, whipped, slapped, punched, euthanised, euthanized]
        not: {followed_by: {word: [over, out]}}
      - {lexicon: force, upos: VERB, followed_by: {lexicon: lethal-ending, within: 4}}
      - {word: beaten, any: [{followed_by: {word: [up, until, till]}}, {preceded_by: {is: obligation, within: 3}, is: closing}]}
      - {lemma: [burn, rot], followed_by: {word: hell, within: 2}}
      - {word: [cancer, tumour, tumor, aids], preceded_by: {lemma: get, within: 2}}
      - {word: [bullet, beating, thrashing, noose, death], preceded_by: {lemma: deserve, within: 3}, is: closing}
      - {word: [hit, run], followed_by: {word: [bus, truck, train, lorry], within: 4}}
      - {word: strung, followed_by: {word: up}}
      - {word: wiped, followed_by: {word: [out, off]}}
      - {word: [hang, drown, choke], is: closing}
