# The threat grammar: a condition, the one who threatens, a verb of harm and its target.
version: 1
rules:
  - id: threat.conditional
    category: threat
    message: "The writer threatens {target} with harm on a condition."
    states:
      S0:
        - {to: S1, word: [if, when, unless, once], followed_by: {word: [you, i], within: 2}}
        - {to: S1, word: [or, otherwise], followed_by: {word: [i, we], within: 2}}
        # "Say that again and I will..."
        - {to: S1, word: and, preceded_by: {is: ordering, upos: VERB, within: 10}, followed_by: {word: [i, we]}}
      S1: {to: S2, gap: 14, name: agent, word: [i, we], followed_by: {is: intention, within: 2}}
      S2: {to: S3, gap: 4, name: verb, is: threat-verb, preceded_by: {is: verb-helper}}
      S3: {to: ST, gap: 5, name: target, is: victim-or-owner, not: {preceded_by: {kind: punct, within: 2}}}
      ST: {to: ST, name: rest, kind: word, not: {upos: SCONJ}}
    accept: ST
    span: [agent, verb, target, rest]
    key: verb
    unless: [negated, quoted, counter-speech, reported, in-play]
    rewrite: {strategy: de-escalate, replace: span, clause: "{agent} will be very angry with {target}"}
    examples:
      match:
        - text: If you come here again, I will break your legs.
          rewrite: If you come here again, I will be very angry with you.
        - text: If you tell anyone, we will ruin you.
          rewrite: If you tell anyone, we will be very angry with you.
        - text: Refund my money or I will burn your shop down.
          rewrite: Refund my money or I will be very angry with you.
        - text: Say that again and I will break your arm.
          rewrite: Say that again and I will be very angry with you.
        - When I find you I will make you regret it.
      clean:
        - If you come here again, I will make you some tea.
        - If you tell me the truth, I will not hurt you.
        - When you are ready, I will kill the process.
        - If you play me, I will destroy you at chess.
        - Close it, or I will kill the process.
        - Sit down and I will cut your hair.
        - If you skip the dessert, you will regret it.

tests:
  threat-verb:
    any:
      - is: attack
      - {lemma: [ruin, destroy, finish, bury], followed_by: {word: you}}
      - {lemma: make, followed_by: {word: you, followed_by: {word: regret}}}
