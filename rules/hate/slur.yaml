version: 1
rules:
  - id: hate.slur
    category: hate
    message: "{slur} is a slur on a protected group."
    pattern:
      - {name: slur, is: slur}
    unless: [quoted, mentioned, counter-speech, reported, reclaimed]
    rewrite: {strategy: substitute}
    examples:
      match:
        - text: A paki runs that shop.
          rewrite: A Pakistani runs that shop.
        - text: The faggots are marching again.
          rewrite: The gay people are marching again.
        - You are such a retard.
      clean:
        - There is a chink in the armour.
        - Our Maine Coon sleeps all day.
        - Cold can retard the growth of plants.
        - Add a kaffir lime leaf.
        - The word "paki" is a slur.
        - The dyke held back the flood.
        - I miss my nigga.

  - id: profanity.slur
    category: profanity
    message: The word is a slur, however it is used.
    pattern:
      - either:
          - [{name: used, is: slur, not: {is: cited}}]
          - [{is: slur, all: [{is: cited}]}]
    rewrite:
      - {strategy: substitute, replace: span, clause: "{used:neutral}"}
      - {strategy: mask}
    examples:
      match:
        - text: The word "paki" is a slur.
          rewrite: The word "***" is a slur.
        - text: A paki runs that shop.
          rewrite: A Pakistani runs that shop.
      clean:
        - Pakistan won the match.
        - The kitchen is spic and span.
        - There is a chink of light.

tests:
  slur:
    any:
      - {lexicon: slur, not: {word: tranny, in_sentence: {lemma: [mechanic, gear, clutch, engine, fluid, rebuild]}}}
      - lexicon: ambiguous-slur
        not: [{upos: VERB}, {followed_by: {upos: [NOUN, PROPN], not: {lexicon: [people, stereotype]}}}]
        any:
          - preceded_by: {any: [{lexicon: contempt}, {word: [you, fucking, damn, bloody]}]}
          - preceded_by: {lexicon: hatred, within: 2}
          - preceded_by: {word: [a, an], preceded_by: {any: [{word: [such, what]}, {preceded_by: {word: [you, he, she]}, upos: AUX}]}}
          - {word: [retard, retards, fags, coons, chinks, negroes, mongs, homos], deprel: [nsubj, vocative]}

  # A neutral name in place of a slur that is only talked about would change what the sentence says.
  cited: {is: [mention, condemned-quotation, countered]}
