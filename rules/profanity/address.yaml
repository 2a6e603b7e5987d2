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
            - {name: insult, is: [name-for-a-person, accusing-name], all: {is: ends-a-name}}
          # You hopeless cabbage.
          - - {word: you, is: starts-a-phrase}
            - {is: modifier-of-a-name, repeat: 2, optional: true}
            - {any: [{lexicon: [insult-adjective, personal-adjective, scornful-adjective]}, {word: bloody}]}
            - {upos: ADJ, optional: true, not: {lexicon: group}}
            - {name: insult, upos: NOUN, is: ends-a-phrase, not: {lexicon: [group, slur]}}
          # It is on page one, stupid.
          - - {name: insult, word: [stupid, ugly], position: last,
                preceded_by: {word: ",", not: {preceded_by: {upos: ADJ}}}}
          # Idiot!
          - - {is: abusive-modifier, repeat: 3, optional: true, all: {is: in-a-bare-name}}
            - {name: insult, is: [insulting-noun, seldom-literal],
                all: [{is: in-a-bare-name}, {is: ends-a-name}], not: {word: [ass, idiocy, stupidity]}}
          - - {word: ",", not: {preceded_by: {upos: ADJ, preceded_by: {word: ","}}}}
            - {is: modifier-of-a-name, repeat: 3, optional: true}
            - {name: insult, is: insulting-noun, all: {is: ends-a-name},
                not: {followed_by: {word: ",", within: 3}}}
          # ..., idiot.
          - - {is: modifier-of-a-name, repeat: 3, optional: true,
                preceded_by: {any: [{word: ","}, {is: modifier-of-a-name}]}}
            - {name: insult, is: name-for-a-person, all: {is: bare-address}}
    unless: [quoted, mentioned]
    rewrite: [{strategy: drop}, {strategy: substitute, clause: you are being unreasonable, replace: span}]
    examples:
      match:
        - text: This phone died after 2 days, you thieves
          rewrite: This phone died after 2 days
        - text: Read the manual, moron.
          rewrite: Read the manual.
        - text: I am very angry with you, you fool.
          rewrite: I am very angry with you.
        - text: Hello there you piece of shit
          rewrite: Hello there
        - text: Get lost, asshole2
          rewrite: Go away
      clean:
        - Thank you, doctor.
        - They keep hens, goats, and pigs.
        - I will show you pigs and cows.
        - The police caught the thieves.
        - It makes you sound like a douche bag.
        - Be careful whom you fool.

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
          - {is: seldom-literal, upos: NOUN}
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
  leads-a-noun: {any: [{upos: [DET, ADP, AUX, CCONJ, NUM],
    not: [{word: [up, "off"]}, {word: "no", position: first}]}, {word: "no", preceded_by: {upos: AUX}},
    {word: [you, my, your, his, her, its, their, our, "'s"]}]}
  in-a-bare-name:
    not:
      - preceded_by: {kind: word, within: 8, not: {is: abusive-modifier}}
      - followed_by: {word: [",", "?"]}
  accusing-name: {lexicon: name-calling, not: {upos: VERB, not: {lemma: [fool, jerk]}}}
  # A "you" that only leads into the insult, so that the sentence stands without it.
  spare-you:
    word: you
    any:
      - {is: starts-a-phrase, not: {followed_by: {within: 4, is: name-for-a-person,
          followed_by: {upos: [VERB, AUX, ADV]}}}}
      - {preceded_by: {any: [{upos: [NOUN, PROPN, ADJ, ADV, INTJ, PRON]}, {word: [up, "off"]}],
          not: {word: [all, how, why, when, what]}}, followed_by: {within: 4, is: name-for-a-person,
          all: {is: ends-a-name}}}
  bare-address:
    not:
      - preceded_by: {is: leads-a-noun}
      - preceded_by: {is: modifier-of-a-name, preceded_by: {is: leads-a-noun, within: 2}}
    any:
      - is: insulting-noun
        any:
          - {deprel: [vocative, discourse], not: {followed_by: {upos: [VERB, AUX]}}}
          - is: ends-a-phrase
            preceded_by: {word: ",", not: {preceded_by: {upos: ADJ, preceded_by: {word: ","}}}}
            not: {followed_by: {word: [and, or], within: 4}}
          - {position: last, lexicon: obscene-insult, preceded_by: {upos: [NOUN, INTJ]},
              not: {preceded_by: {word: [a, an], within: 2}}}
          - {word: bitch, is: opens-a-remark, not: {followed_by: {any: [{upos: [AUX, VERB]}, {word: [about,
              at]}]}}}
          - {position: first, followed_by: {any: [{word: ","}, {upos: PRON, not: {word: [who, that]}}]},
              lacks: {deprel: conj}}
          - {position: last, preceded_by: {any: [{upos: PRON},
              {word: [up, "off", here, there, now, away, again, okay, yeah, "no", yes, ok]}]},
              not: {deprel: xcomp}}
      - is: seldom-literal
        any: [{deprel: vocative}, {position: last, preceded_by: {word: [stfu, "off"]}},
          {position: last, preceded_by: {word: up, preceded_by: {word: [shut, grow, fuck]}}},
          {position: last, preceded_by: {word: ",", not: {preceded_by: {word: ",", within: 3}}}}]
