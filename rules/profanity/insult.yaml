version: 1
rules:
  - id: profanity.insult
    category: profanity
    message: "{insult} is an insult."
    pattern:
      - {is: abusive-modifier, repeat: 3, optional: true}
      - {name: insult, lexicon: insult, not: {is: sense-modifier}}
    unless: [negated, quoted, mentioned, counter-speech, about-oneself]
    rewrite: {strategy: substitute, clause: "{insult:neutral}", replace: span}
    examples:
      match:
        - text: The manager is an idiot.
          rewrite: The manager is an unreasonable person.
        - text: Only morons believe that.
          rewrite: Only unreasonable people believe that.
      clean:
        - You aren’t an idiot.
        - I am such an idiot.
        - You are no idiot.
        - Should we replace the word "moron" here?
        - That is an oxymoron.
        - The design is idiot-proof.

  - id: profanity.obscene-insult
    category: profanity
    message: "{insult} is an obscene insult."
    pattern:
      - {is: abusive-modifier, repeat: 3, optional: true}
      - name: insult
        lexicon: obscene-insult
        is: insulting-noun
        not: [{is: sense-modifier}, {word: bitch, in_sentence: {lemma: [puppy, vet, litter, breed, kennel]}},
          {word: [ass, asses, arse, arses], not: [{is: sense-rude-person}, {preceded_by: {word: [dumb,
          stupid, smart, jack, fat, bitch]}}]}]
    rewrite: {strategy: substitute, clause: "{insult:neutral}", replace: span}
    examples:
      match:
        - text: My boss is an asshole.
          rewrite: My boss is a rude person.
        - text: Don't be a dick.
          rewrite: Don't be a rude person.
      clean:
        - Dick Smith opened the shop.
        - We read Moby Dick.
        - The thorn may prick your finger.

  - id: profanity.insult-as-reference
    category: profanity
    message: The writer refers to somebody as {insult}.
    pattern:
      - {name: which, lexicon: demonstrative, not: {word: that, preceded_by: {lemma: [think, say, know,
          believe, hope, fact, sure, prove, show, mean]}}}
      - {is: abusive-modifier, repeat: 3, optional: true}
      - name: insult
        is: [insulting-noun, seldom-literal]
        not: [{is: sense-modifier}, {word: [ass, arse, pussy, dick, piece, pile]}]
    unless: [quoted, mentioned]
    rewrite: {strategy: substitute, clause: "{which:neutral}", replace: span}
    examples:
      match:
        - text: These idiots lost my parcel.
          rewrite: These people lost my parcel.
      clean:
        - These pigs are fed twice a day.
        - This tool is useful.

  - id: profanity.insulted-kind
    category: profanity
    message: The writer calls a kind of people {insult}.
    pattern:
      - {name: kind, word: [racist, sexist, fascist, nazi, commie, communist, socialist, capitalist, liberal,
          leftist, conservative, republican, democrat, corporate, corrupt, entitled, selfish]}
      - {name: insult, word: [scum, filth, vermin, pigs, swine, parasites, leeches, cockroaches, rats],
          not: {followed_by: {upos: NOUN}}}
    unless: [quoted, mentioned, counter-speech]
    severity: mild
    rewrite: {strategy: substitute, clause: "{kind:word} people", replace: span}
    examples:
      match:
        - text: This town is run by corrupt pigs.
          rewrite: This town is run by corrupt people.
      clean:
        - This farm is known for spotted pigs.
        - Wipe off the soap scum.

  - id: profanity.described-insult
    category: profanity
    message: "{insult} is an insult."
    pattern:
      - name: quality
        upos: ADJ
        preceded_by: {word: [a, an], within: 3}
        not: [{is: abusive-modifier}, {lexicon: [group, obscenity, insult]},
          {word: [bigger, biggest, other, perfect, smart]}]
      - {is: abusive-modifier, repeat: 2, optional: true}
      - {name: insult, is: insulting-noun, not: [{is: sense-modifier}, {word: [ass, arse]},
          {followed_by: {word: [of, ass, fuck]}}, {preceded_by: {word: of, within: 3}}]}
    unless: [negated, quoted, mentioned, counter-speech, about-oneself]
    rewrite: {strategy: substitute, clause: "{quality:word} person", replace: span}
    examples:
      match:
        - text: He is a selfish bastard.
          rewrite: He is a selfish person.
      clean:
        - He is a selfish driver.
        - I am a clumsy idiot.

  - id: profanity.insult-as-modifier
    category: profanity
    message: "{insult} is an insult."
    pattern:
      - {name: insult, lexicon: [insult, obscene-insult, obscenity], is: sense-modifier}
    rewrite: {strategy: drop}
    examples:
      match:
        - text: My idiot brother lost the keys.
          rewrite: My brother lost the keys.
      clean:
        - My older brother lost the keys.
        - Turn off the idiot box.
