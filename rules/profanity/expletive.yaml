version: 1
rules:
  - id: profanity.expletive
    category: profanity
    message: "{word} is a swear word."
    pattern:
      - {name: word, lexicon: expletive, not: {is: [sense-doing, sense-cursing, sense-oath]}}
    rewrite: [{strategy: drop}, {strategy: substitute, clause: oh no, replace: span}]
    examples:
      match:
        - text: This fucking phone died after 2 days.
          rewrite: This phone died after 2 days.
        - text: This damn printer jammed.
          rewrite: This printer jammed.
        - text: It is cold as fuck today.
          rewrite: It is cold today.
      clean:
        - The report was damning.
        - They built a dam.
        - The assessor parked by the cockpit.
        - He lives in Scunthorpe.

  - id: profanity.mild-intensifier
    category: profanity
    severity: mild
    message: "{word} is used as a swear word."
    pattern:
      - name: word
        word: [bloody, blasted]
        any:
          - {word: bloody, followed_by: {upos: [ADJ, ADV, VERB],
              not: {word: [civil, ethnic, armed, military, separatist, sectarian, internal]}},
              not: {preceded_by: {word: [a, the]}}}
          - preceded_by: {word: [this, your, you, these]}
            followed_by:
              upos: NOUN
              not: {lemma: [war, battle, conflict, nose, attack, clash, history, crackdown, wound, shirt,
                coup, violence, chapter, massacre]}
    rewrite: {strategy: drop}
    examples:
      match:
        - text: This bloody printer is broken.
          rewrite: This printer is broken.
        - text: It is bloody cold.
          rewrite: It is cold.
      clean:
        - It was a bloody civil war.
        - He had a bloody nose.
        - They blasted the rock.
