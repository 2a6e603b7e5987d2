version: 1
rules:
  - id: profanity.rude-command
    category: profanity
    message: "{command} is a rude order."
    pattern:
      - name: command
        lexicon: rude-command
        any:
          - {is: opens-a-remark}
          - {preceded_by: {is: opens-a-remark, upos: [VERB, INTJ],
              word: [shut, get, go, piss, buzz, drop, put, bite, blow, suck, grow, rot, burn]}}
          - {word: [shut, shutup, piss], not: {preceded_by: {lemma: [be, have]}},
              lacks: {deprel: "nsubj:pass"}}
          - {word: [go, rot, burn], preceded_by: {word: [can, should, you]}}
        not: {followed_by: {word: [up, "off"], followed_by: {upos: DET}}}
    unless: [quoted, mentioned, about-oneself]
    rewrite: {strategy: substitute}
    examples:
      match:
        - text: Shut up and listen.
          rewrite: Be quiet and listen.
        - text: Go to hell.
          rewrite: Go away.
      clean:
        - It is easy to get lost here.
        - The house was shut up for the winter.
        - The dog may bite me.

  - id: profanity.put-down
    category: profanity
    message: "{words} belittles somebody."
    pattern:
      - {name: words, lexicon: put-down}
    unless: [quoted, mentioned, about-oneself]
    rewrite: {strategy: substitute}
    examples:
      match:
        - text: You disgust me.
          rewrite: I am unhappy with you.
      clean:
        - You make me smile.
        - It is as hard as a rock.
