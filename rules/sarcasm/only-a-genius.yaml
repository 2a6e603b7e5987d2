version: 1
rules:
  - id: sarcasm.only-a-genius
    category: sarcasm
    severity: mild
    message: "{title} is mock praise for a foolish act."
    # Exaggeration, the compliment, then the cue that turns it round.
    states:
      S0:
        - {to: S0a, is: ironic-opener, position: first}
        - {to: S1, name: only, word: only}
        - {to: S0b, word: [nobody, none, "no"]}
      S0b:
        - {to: S0b, word: [one, else]}
        - {to: S1, name: only, word: [but, except]}
      S0a:
        - {to: S0b, word: [nobody, none, "no"]}
        - {to: S0a, is: ironic-lead}
        - {to: S1, name: only, word: only}
      S1:
        - {to: S1, any: [{word: [a, an, some, someone, somebody, as, person]}, {upos: [ADJ, ADV]}]}
        - {to: S2, name: title, is: clever-one}
        - {to: ST, name: title, is: clever-one, followed_by: {upos: AUX}, all: {is: belied}}
      S2:
        - {to: S2, word: [such, person, man, woman, guy, mind]}
        - {to: S3, word: [like, as, of]}
      S3:
        - {to: ST, name: who, word: [you, yourself, him, her, them, yours],
            followed_by: {upos: [AUX, VERB, ADV]}}
        - {to: S4, name: who, word: your}
      S4: {to: ST, word: [calibre, caliber, level, stature, kind]}
    accept: ST
    key: title
    unless: [quoted, mentioned]
    rewrite:
      - {strategy: literal, clause: "I am not happy that {who:subject|someone}{title:neutral}", replace: span}
      - {strategy: literal, clause: "I am not happy that {who:subject|someone}", replace: span}
    examples:
      match:
        - text: Really, only a genius like you can think such ways.
          rewrite: I am not happy that you can think such ways.
        - Really, only genius like you can think such a way
        - text: Only a mastermind like you could lose the keys twice.
          rewrite: I am not happy that you could lose the keys twice.
      clean:
        - Only a genius could have composed this symphony.
        - Only a genius like you could solve this.
        - Only a doctor can sign the form.
        - She is a genius.

  - id: sarcasm.takes-a-genius
    category: sarcasm
    severity: mild
    message: "{title} is mock praise for a foolish act."
    pattern:
      - {is: ironic-lead, repeat: 3, optional: true}
      - either:
          - [{word: it, optional: true}, {word: [must, really, sure, surely, does], repeat: 2,
              optional: true}, {lemma: take, not: {preceded_by: {word: not, within: 2}}}]
          - [{word: trust, is: starts-a-phrase}]
          - [{word: leave}, {word: it}, {word: to}]
          - [{name: who, word: you}, {word: [must, "'d", would, have, to, really], repeat: 3}, {word: be}]
      - {any: [{word: [a, an, some, kind, of, sort]}, {upos: ADJ}], repeat: 4, optional: true}
      - name: title
        any: [{lexicon: mock-title}, {word: [talent, skill, brains, brilliance, intelligence],
          in_sentence: {is: setback}}]
        all: {any: [{is: belied}, {followed_by: {word: like}}]}
        not: {in_sentence: {lexicon: relief}}
      - {either: [[{word: like}, {name: who, upos: PRON}]], optional: true}
      - {word: to}
    key: title
    unless: [quoted, mentioned]
    rewrite:
      - {strategy: literal, clause: "I am not happy that {who:subject|someone} would{title:neutral}",
          replace: span}
      - {strategy: literal, clause: "I am not happy that {who:subject|someone} would", replace: span}
    examples:
      match:
        - text: It takes a real genius to break a new phone.
          rewrite: I am not happy that someone would break a new phone.
      clean:
        - It doesn't take a genius to see that.
        - It takes a genius to solve this puzzle.

tests:
  clever-one:
    any: [{lexicon: mock-title, not: {word: [expert, scholar]}},
      {word: [smart, clever, brilliant, intelligent, bright, wise, gifted]}]
    not: {in_sentence: {lexicon: relief}}
  belied:
    any:
      - in_sentence: {is: setback}
      - in_sentence: {is: ironic-opener, position: first}
      - followed_by: {word: would, not: {followed_by: {word: [have, know, understand, see, notice]}}}
      - in_sentence: {lemma: [think, come, manage, believe, say, do],
          followed_by: {word: [such, that, this], within: 3}}
