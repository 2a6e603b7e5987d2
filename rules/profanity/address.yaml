version: 1
rules:
  - id: profanity.address
    category: profanity
    message: The writer addresses somebody as {insult}.
    pattern:
      - either:
          # ..., you stupid clown.
          - - {word: you, is: spare-you}
            - {word: [bunch, pack], optional: true}
            - {word: of, optional: true, preceded_by: {word: [bunch, pack]}}
            - {is: modifier-of-a-name, repeat: 4, optional: true}
            - {name: insult, is: [name-for-a-person, accusing-name], any: [{is: ends-a-phrase}, {deprel: vocative}]}
          # ..., idiot.
          - - {is: modifier-of-a-name, repeat: 3, optional: true, preceded_by: {any: [{word: ","}, {is: modifier-of-a-name}]}}
            - {name: insult, is: name-for-a-person, all: {is: bare-address}}
    unless: [quoted, mentioned]
    rewrite: [{strategy: drop}, {strategy: substitute, clause: you are being unreasonable, replace: span}]
    examples:
      match:
        - text: This phone died after 2 days, you thieves
          rewrite: This phone died after 2 days
        - text: Read the manual, moron.
          rewrite: Read the manual.
        - text: Get lost, asshole2
          rewrite: Go away
      clean:
        - Thank you, doctor.
        - They keep hens, goats, and pigs.
        - I will show you pigs and cows.
        - The police caught the thieves.

  - id: profanity.you-insult
    category: profanity
    message: The writer addresses somebody as {insult}.
    pattern:
      - {name: who, word: you, not: {is: spare-you}}
      - {is: modifier-of-a-name, repeat: 4, optional: true}
      - name: insult
        is: name-for-a-person
        not: {is: sense-modifier}
        any:
          - {is: insulting-noun}
          - {preceded_by: {is: abusive-modifier}}
          - {lemma: [clown, fool, loser, jerk, creep, liar, coward, hypocrite, muppet, snowflake], upos: NOUN}
    unless: [quoted, mentioned]
    rewrite: {strategy: substitute, clause: "{who:word}", replace: span}
    examples:
      match:
        - text: I am tired of you idiots.
          rewrite: I am tired of you.
      clean:
        - Did you fool him?
        - I will give you tools.

tests:
  leads-a-noun: {any: [{upos: [DET, ADP, AUX, CCONJ, NUM], not: {word: [up, "off", "no"]}}, {word: [you, my, your, his, her, their, our]}]}
  accusing-name: {lexicon: name-calling, not: {upos: VERB}}
  spare-you:
    word: you
    any:
      - {is: starts-a-phrase, not: {followed_by: {within: 4, is: name-for-a-person, followed_by: {upos: [VERB, AUX, ADV]}}}}
      - {preceded_by: {any: [{upos: [NOUN, PROPN, ADJ, ADV, INTJ, PRON]}, {word: [up, "off"]}], not: {word: [all, how, why, when, what]}}, followed_by: {within: 4, is: name-for-a-person, all: {is: ends-a-phrase}}}
  bare-address:
    not:
      - preceded_by: {is: leads-a-noun}
      - preceded_by: {is: modifier-of-a-name, preceded_by: {is: leads-a-noun, within: 2}}
    any:
      - is: insulting-noun
        any:
          - {deprel: [vocative, discourse]}
          - is: ends-a-phrase
            preceded_by: {any: [{word: ","}, {is: modifier-of-a-name, preceded_by: {word: ",", within: 2}}]}
            not: {followed_by: {word: [and, or], within: 4}}
          - {position: first, followed_by: {any: [{word: ","}, {upos: PRON, not: {word: [who, that]}}]}, lacks: {deprel: conj}}
          - {position: last, preceded_by: {any: [{upos: PRON}, {word: [up, "off", here, now, yeah, "no", yes, ok]}]}, not: {deprel: xcomp}}
      - lemma: [clown, fool, loser, jerk, creep, liar, coward, hypocrite, muppet, freak, snowflake, fatty, psycho, dummy, scum, pig, hoe]
        any: [{deprel: vocative}, {position: last, preceded_by: {word: ",", not: {preceded_by: {word: ",", within: 3}}}}]
