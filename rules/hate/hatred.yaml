version: 1
rules:
  - id: hate.hatred
    category: hate
    message: "The writer declares hatred of {group}."
    pattern:
      - either:
          - - {name: agent, word: [i, we]}
            - {gap: 4, is: verb-helper}
            - either:
                - [{name: feeling, lexicon: hatred}]
                - [{name: feeling, word: [sick, disgusted, repulsed, sickened]}, {gap: 2, word: [and, tired]}, {word: [of, by]}]
            - {gap: 4, is: before-noun}
            - {name: group, is: group, not: {followed_by: {any: [{word: [being, getting, having, who, that]}, {upos: VERB}]}}}
          - - {name: group, is: group-subject}
            - {gap: 5, is: [after-group, verb-helper]}
            - either:
                - [{name: feeling, lemma: [disgust, sicken, repulse, revolt, nauseate]}, {word: [me, us]}]
                - [{name: feeling, lemma: make}, {word: [me, my]}, {gap: 3, kind: word}, {word: [sick, vomit, puke, crawl]}]
      - {optional: true, either: [[{gap: 6, kind: word}, {is: clause-tail, head: feeling}]]}
    key: feeling
    unless: [negated, quoted, counter-speech, reported]
    rewrite: {strategy: reframe, clause: "{agent|I} {have} a negative view of {group}"}
    examples:
      match:
        - text: I hate Muslims.
          rewrite: I have a negative view of Muslims.
        - text: We despise gay people.
          rewrite: We have a negative view of gay people.
        - text: Dalits make me sick.
          rewrite: I have a negative view of Dalits.
      clean:
        - I don't hate Muslims.
        - I hate Mondays.
        - I hate Indian food.
        - I am sick of women being ignored.
        - Violence against Dalits makes me sick.
        - If you say "I hate Jews", you are a bigot.
