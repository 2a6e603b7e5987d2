version: 1
rules:
  - id: threat.stated-intent
    category: threat
    message: "The writer says that they will harm {target}."
    pattern:
      - either: [[{name: agent, lexicon: first-person}], [{is: i-will}]]
      - {gap: 10, is: lead-in}
      - {name: verb, is: intended-attack}
      - {gap: 6, is: before-victim}
      - {name: target, is: victim-or-owner}
      - {optional: true, word: [up, down, off, over]}
      - {optional: true, either: [[{gap: 6, kind: word}, {is: clause-tail, head: verb}]]}
    key: verb
    unless: [negated, quoted, counter-speech, reported, in-play]
    rewrite: {strategy: de-escalate, clause: "{agent|I} {be} very angry with {target}"}
    examples:
      match:
        - text: I will kill you.
          rewrite: I am very angry with you.
        - text: We are going to break his legs.
          rewrite: We are very angry with him.
        - I will beat the hell out of you, idiot.
        - text: I will find you and put a bullet in your head.
          rewrite: I am very angry with you.
        - I'm gonna burn your house down.
      clean:
        - I will kill the server process.
        - I would never hurt you.
        - I don't want to hurt you.
        - I'll shoot you an email.
        - We will beat you in the final.
        - I will kill you at chess.
        - I'll cut your hair tomorrow.
        - Police said he killed his wife.
        - He shouted "I will kill you" and was arrested.
