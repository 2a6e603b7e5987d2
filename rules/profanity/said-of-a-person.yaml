version: 1
rules:
  - id: profanity.said-of-a-person
    category: profanity
    message: The writer calls {who} {insult}.
    states:
      S0:
        - {to: S1, name: who, is: somebody, deprel: nsubj, head: insult}
        - {to: S2, name: who, word: [you, ur, your], not: {preceded_by: {upos: ADP}}}
      S1:
        - {to: ST, gap: 8, name: insult, is: personal-word, has: {deprel: cop}}
        - {to: S1a, gap: 8, name: extra, is: abusive-modifier}
      S1a:
        - {to: S1a, name: extra, is: abusive-modifier}
        - {to: ST, name: insult, lexicon: personal-insult, is: personal-word, has: {deprel: cop}}
      # Slips such as "your a clown" mislead the parser, so this path goes by the words alone.
      S2:
        - {to: S3, word: [are, r, a, an, such, look, sound],
            not: {preceded_by: {word: you, preceded_by: {upos: VERB}}, word: [a, an]}}
        - {to: ST, name: insult, is: personal-word, preceded_by: {word: ur}, all: {is: ends-a-phrase}}
      S3:
        - {to: S3, word: [a, an, such, so, all, just, like, really, nothing, but]}
        - {to: S4, name: extra, is: abusive-modifier}
        - {to: ST, name: insult, is: personal-word, not: {followed_by: {upos: NOUN}, deprel: [amod,
            compound]}}
      S4:
        - {to: S4, name: extra, is: abusive-modifier}
        - {to: ST, name: insult, lexicon: personal-insult, is: personal-word}
    accept: ST
    span: [extra, insult]
    unless: [negated, quoted, mentioned, counter-speech, about-oneself]
    rewrite: {strategy: substitute, clause: "{insult:neutral}", replace: span}
    examples:
      match:
        - text: You are a clown.
          rewrite: You are an unreasonable person.
        - text: He is useless.
          rewrite: He is unhelpful.
        - text: Your a loser.
          rewrite: Your a disappointment.
      clean:
        - We hired a clown for the party.
        - The pig is in the barn.
        - You are not a loser.
        - The fog is thick.
        - I am useless at maths.

  - id: profanity.further-insult
    category: profanity
    message: "{insult} is said of a person."
    pattern:
      - {is: abusive-modifier, repeat: 2, optional: true, followed_by: {lexicon: personal-insult, within: 2}}
      - name: insult
        is: personal-word
        any:
          # He is rude and pathetic.
          - {deprel: conj, lacks: {deprel: nsubj}, parent: {has: [{deprel: cop}, {deprel: nsubj,
              is: somebody}]}}
          # You are a disgusting person.
          - deprel: amod
            not: {word: [thick, dense, mental, gross, lame, insane, nuts, uneducated, illiterate]}
            parent:
              has: {deprel: cop}
              any: [{lemma: [person, man, woman, people, human, being, guy, creature]},
                {has: {deprel: nsubj, is: somebody}}]
          # An ignorant comment.
          - {word: [ignorant, clueless, delusional, brainwashed, spineless], followed_by: {upos: NOUN}}
          - followed_by: {word: [person, man, woman, human, creature]}
            preceded_by: {word: [a, an], preceded_by: {word: are, preceded_by: {word: you}}}
          # Fools like you.
          - {lexicon: personal-insult, followed_by: {word: like, followed_by: {word: [you, him, her]}}}
          # Your ugly face.
          - {preceded_by: {word: [your, ur]}, followed_by: {lemma: [face, mouth, self, life, brain, mind,
              opinion, wife, mother, mom]}}
          # What a loser. A bunch of clowns.
          - is: seldom-literal
            any:
              - {preceded_by: {word: [what, such, bunch, pack], within: 3}}
              - {has: {deprel: cop}, lacks: {word: the}}
              - {preceded_by: {lexicon: expletive}}
              - {word: hoes, not: {in_sentence: {lemma: [garden, farm, farmer, spade, tool, soil, shovel]}}}
          # A spineless worm.
          - lexicon: personal-insult
            upos: NOUN
            preceded_by: {any: [{lexicon: [insult-adjective, scornful-adjective]},
              {word: [pathetic, spineless, ignorant, clueless, racist, sexist, fascist]}]}
            not: {word: [tool, nut, trash, garbage, rubbish, joke]}
    unless: [negated, quoted, mentioned, counter-speech, about-oneself]
    rewrite: {strategy: substitute, clause: "{insult:neutral}", replace: span}
    examples:
      match:
        - text: What a loser.
          rewrite: What a disappointment.
        - text: You are a disgusting person.
          rewrite: You are an unpleasant person.
      clean:
        - The loser pays the costs.
        - It was a disgusting meal.
        - What a tool can do depends on its user.

  - id: profanity.called-rubbish
    category: profanity
    severity: mild
    message: The writer calls something {insult}.
    pattern:
      - {word: [absolute, total, utter, complete, pure, hot, such], optional: true}
      - name: insult
        word: [trash, garbage]
        has: [{deprel: cop}, {deprel: nsubj, not: {lemma: [rest, waste, problem, plastic, half]}}]
        lacks: [{deprel: [det, case]}, {deprel: nsubj, has: {word: my}}]
    unless: [negated, quoted, mentioned, counter-speech, about-oneself]
    rewrite: {strategy: substitute, clause: very bad, replace: span}
    examples:
      match:
        - text: This movie is absolute garbage.
          rewrite: This movie is very bad.
      clean:
        - Take out the trash.
        - The garbage is collected on Monday.

tests:
  personal-word:
    lexicon: [personal-insult, personal-adjective]
    not: [{upos: VERB, not: {word: [deluded, brainwashed]}}, {has: {deprel: case, not: {word: [like, but]}}}]
