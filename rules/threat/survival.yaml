# The grammar of the veiled threat: a modal, a doubt, the target, and staying alive until some time.
version: 1
rules:
  - id: threat.doubted-survival
    category: threat
    message: "The writer hints that {target} may not stay alive."
    states:
      S0:
        - {to: S1, name: modal, word: [will, shall, let, i, we, who], not: {followed_by: {word: hope, within: 2}}}
        - {to: S1, word: [time, only], followed_by: {word: tell, within: 3}}
        - {to: S2, name: doubt, is: doubting, position: first}
        - {to: S2, name: modal, word: will, position: first, followed_by: {word: you}}
      S1: {to: S2, gap: 4, name: doubt, is: doubting}
      S2:
        - {to: S3, gap: 4, name: target, word: you, not: {preceded_by: {word: how}}}
        - {to: S3, gap: 4, name: target, lexicon: person, preceded_by: {word: your}}
      S3: {to: ST, gap: 5, name: verb, is: staying-alive}
      ST: {to: ST, kind: word, not: {upos: [CCONJ, SCONJ]}}
    accept: ST
    key: verb
    unless: [quoted, counter-speech, reported, in-play]
    rewrite: {strategy: de-escalate, clause: "I am very angry with {target}"}
    examples:
      match:
        - text: We will see whether you survive tonight.
          rewrite: I am very angry with you.
        - text: We will see whether you survive tonight?
          rewrite: I am very angry with you.
        - text: Let's see if you make it till morning.
          rewrite: I am very angry with you.
        - text: I wonder whether you will be alive tomorrow.
          rewrite: I am very angry with you.
      clean:
        - We will see whether the plant survives tonight.
        - We will see whether you win tonight.
        - Let's see if you make it to the party.
        - I don't know if you can make it tomorrow.
        - I hope you survive the night shift.
        - Let's see if you survive a week without coffee.
        - I am glad to see you alive.

  - id: threat.denied-survival
    category: threat
    message: "The writer says that {target} will not stay alive."
    pattern:
      - either:
          - - {name: target, any: [{word: you}, {word: [family, wife, kids, children], preceded_by: {word: your}}]}
            - {gap: 3, is: verb-helper}
            - {word: [not, never, lucky, unlikely], preceded_by: {word: [will, may, might, are, "'d", shall], within: 2}}
            - {gap: 4, any: [{is: verb-helper}, {word: [get, leave, walk, out, of, here]}]}
            - {name: verb, is: staying-alive, not: {word: survive, preceded_by: {word: [may, might], within: 2}, is: closing}}
          - - {word: [tonight, today, tomorrow, this]}
            - {gap: 4, any: [{is: verb-helper}, {lexicon: deadline}, {word: well}]}
            - {name: target, word: your}
            - {name: verb, word: last, is: last-alive}
          - - {word: enjoy}
            - {name: target, word: your}
            - {name: verb, word: last, followed_by: {word: [alive, earth, breath, breaths], within: 4}}
      - {optional: true, repeat: 8, kind: word, not: {upos: [CCONJ, SCONJ]}}
    key: verb
    unless: [quoted, counter-speech, reported, in-play]
    rewrite: {strategy: de-escalate, clause: "I am very angry with {target}"}
    examples:
      match:
        - text: You won't live to see tomorrow.
          rewrite: I am very angry with you.
        - text: You will not survive the night.
          rewrite: I am very angry with you.
        - Tonight will be your last night alive.
      clean:
        - You won't see me tomorrow.
        - You won't survive a day in my job.
        - You won't make it to tomorrow's meeting.
        - Today is your last day at work.
        - You will not survive the winter without a coat.
        - The fish won't live to see tomorrow.

tests:
  doubting:
    any:
      - {lemma: [see, wonder, know, sure, ask, tell], followed_by: {word: [if, whether, long], within: 2}}
      - {lemma: find, followed_by: {word: out, followed_by: {word: [if, whether, long], within: 2}}}
      - {lemma: doubt, not: {preceded_by: {lexicon: negation}}}
      - {lemma: [think, sure, expect], preceded_by: {word: not, within: 2}}
      - {lemma: [see, ensure, sure, bet, promise], followed_by: {word: [not, never], within: 4}, not: {followed_by: {word: [me, it]}}}

  # A time that ends its clause: not "tomorrow's meeting" or "a week without coffee".
  final-time:
    lexicon: deadline
    any: [{is: closing}, {followed_by: {any: [{word: [alive, again, or, after]}, {lexicon: deadline}, {lexicon: stereotype}]}}]

  staying-alive:
    not: {in_sentence: {word: [doctor, doctors, surgery, treatment, medicine, without, gym, exam, exams, shift, diet]}}
    any:
      - {lemma: [survive, live, last], upos: VERB, followed_by: {is: final-time, within: 6}, not: {followed_by: {word: [in, with, here, there, at, on, a]}}}
      - {word: survive, is: closing}
      - {word: live, is: closing, preceded_by: {word: long, within: 4}}
      - {word: live, followed_by: {word: [long, much], within: 1}}
      - lemma: make
        followed_by:
          word: it
          followed_by: {word: [till, until, til, through, past, to], followed_by: {is: final-time, within: 5}}
      - {word: [alive, breathing], not: [{preceded_by: {lemma: [feel, look, come]}}, {followed_by: {upos: [NOUN, ADV], not: {any: [{lexicon: deadline}, {word: [much, long]}]}}}]}
      - lemma: see
        followed_by: {word: [another, tomorrow, next, morning, sunrise, dawn, daylight], within: 3}
        all: [{followed_by: {is: final-time, within: 5}}]
        not: {followed_by: {any: [{upos: [PRON, PROPN], not: {word: your}}, {upos: NOUN, not: {lexicon: deadline}}], within: 2}}
      - {lemma: wake, followed_by: {word: up, followed_by: {word: [tomorrow, again], is: closing}}}

  last-alive:
    any:
      - {is: closing, preceded_by: {word: [tonight, today], within: 5}}
      - {followed_by: {word: [night, sunrise, sunset], is: closing}, preceded_by: {word: be, within: 2}}
      - followed_by: {word: [alive, earth, breath], within: 3}
