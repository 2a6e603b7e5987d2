version: 1
rules:
  - id: profanity.the-hell
    category: profanity
    severity: mild
    message: The writer swears for emphasis.
    pattern:
      - either:
          - - {word: in, optional: true, preceded_by: {word: [what, why, how, who, where]}}
            - {word: the, preceded_by: {word: [what, why, how, who, where, when, whatever, whoever,
                wherever], within: 2, not: {followed_by: {upos: AUX}}}}
            - {word: [hell, f, eff]}
          - - {word: in, preceded_by: {word: [what, why, how, who, where, way, chance]}}
            - {word: hell}
          - - {word: [the, da], preceded_by: {any: [{upos: [VERB, PRON]}, {word: shut}]}}
            - {word: hell, followed_by: {word: [up, out, away, off, down, alone, over, back]}}
          - - {word: tf, preceded_by: {word: [what, why, how, who, where, shut, get, calm]}}
    rewrite: {strategy: drop}
    examples:
      match:
        - text: Why the hell is it closed?
          rewrite: Why is it closed?
        - text: Get the hell out of my house.
          rewrite: Get out of my house.
      clean:
        - They believe in heaven and hell.
        - She described the hell of war.
        - What is the hell of Dante like?

  - id: profanity.the-hell-out-of
    category: profanity
    message: The writer swears for emphasis.
    pattern:
      - word: the
        preceded_by: {upos: VERB, not: {lemma: [get, stay, keep, move, run, go, come]}}
      - {any: [{word: [living, everloving]}, {lexicon: expletive}], optional: true}
      - {word: [hell, shit, fuck, crap, piss]}
      - {word: out}
      - {word: of}
    rewrite: {strategy: drop}
    examples:
      match:
        - text: That scared the shit out of me.
          rewrite: That scared me.
      clean:
        - She took the nail out of the wall.
        - Get the dog out of here.

  - id: profanity.the-hell-is
    category: profanity
    message: The writer swears in a question.
    pattern:
      - {word: the, position: first}
      - {any: [{word: hell}, {is: f-word}], followed_by: {word: [is, are, "'s", do, does, did, was, you]},
          in_sentence: {word: "?"}}
      - {name: next, kind: word}
    rewrite: {strategy: substitute, clause: "what {next:word}", replace: span}
    examples:
      match:
        - text: The hell is this?
          rewrite: What is this?
      clean:
        - The hall is this way.
        - The hell of war is well known.

  - id: profanity.what-the-hell
    category: profanity
    message: The writer swears in surprise.
    pattern:
      - either:
          - - {word: what, is: opens-a-remark}
            - {word: the}
            - {word: [actual, fucking, bloody], optional: true}
            - {any: [{word: [hell, f, shit]}, {is: f-word}], is: ends-a-phrase}
          - - {word: [wtf, wth], is: ends-a-phrase}
    rewrite: {strategy: substitute, clause: what is this, replace: span}
    examples:
      match:
        - text: What the fuck?
          rewrite: What is this?
      clean:
        - What the doctor said was true.
        - What is hell?
