version: 1
rules:
  - id: profanity.adjective
    category: profanity
    message: "{insult} is insulting."
    pattern:
      - {name: insult, lexicon: insult-adjective, not: {is: spare-adjective}}
    unless: [negated, quoted, mentioned, counter-speech, about-oneself]
    rewrite: {strategy: substitute}
    examples:
      match:
        - text: That is a stupid idea.
          rewrite: That is an unwise idea.
        - You can't be this stupid.
      clean:
        - I felt stupid for missing the bus.
        - You are not stupid.
        - It was dumb luck.

  - id: profanity.spare-adjective
    category: profanity
    message: "{insult} is insulting."
    pattern:
      - {name: insult, lexicon: insult-adjective, is: spare-adjective}
    unless: [negated, quoted, mentioned, counter-speech, about-oneself]
    rewrite: {strategy: drop}
    examples:
      match:
        - text: This stupid phone keeps freezing.
          rewrite: This phone keeps freezing.
      clean:
        - This smart phone keeps freezing.
        - Sorry for my stupid question.

tests:
  spare-adjective:
    followed_by: {upos: [NOUN, PROPN, ADJ]}
    preceded_by: {word: [this, that, these, those, your, his, her, their, my, the, our, ur]}
    not: {word: [dumbest, stupidest, dumber, stupider]}
