version: 1
rules:
  - id: profanity.obscenity
    category: profanity
    message: "{word} is obscene."
    pattern:
      - name: word
        lexicon: obscenity
        not:
          - {is: [sense-cursing, sense-oath, sense-anything, sense-bad, sense-modifier, sense-suffix,
              sense-rude-person, sense-sexual, sense-person, sense-intransitive]}
          - {lexicon: expletive, not: {is: sense-doing}}
    rewrite: {strategy: substitute}
    examples:
      match:
        - text: That is bullshit.
          rewrite: That is nonsense.
        - text: The hotel was a shithole.
          rewrite: The hotel was a bad place.
        - text: I have a lot of shit to do.
          rewrite: I have a lot of stuff to do.
      clean:
        - Pass the pen, is it blue?
        - Push it over.
        - Harshit bought shiitake mushrooms.
        - Mr Cummings assessed the class.

  - id: profanity.idiom
    category: profanity
    message: "{words} is an obscene saying."
    pattern:
      - name: words
        lexicon: [obscene-idiom, obscene-command]
        not:
          - {word: piss, is: opens-a-remark, followed_by: {word: "off"}}
          - {any: [{word: jack}, {preceded_by: {word: jack}}], preceded_by: {is: denying, within: 5},
              not: {followed_by: {word: "off"}}}
    rewrite: {strategy: substitute}
    examples:
      match:
        - text: I don't give a shit about the price.
          rewrite: I don't care about the price.
        - text: They fucked up my order.
          rewrite: They messed up my order.
        - text: Fuck you.
          rewrite: I am angry with you.
        - text: Just fuck off.
          rewrite: Just go away.
      clean:
        - I don't give a discount.
        - They messed up my order.
        - Tighten the screw yourself.
        - The cock crowed at dawn.
        - Take a seat.
