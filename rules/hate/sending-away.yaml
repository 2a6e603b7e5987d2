version: 1
rules:
  # The rewrite of the first clause already says what the writer thinks.
  - id: hate.sending-away-too
    category: hate
    message: "The writer goes on to call for driving {group} out."
    pattern:
      - {name: verb, is: sending-off, preceded_by: {lexicon: [dehumanising, contempt, stereotype], within: 4}}
      - {name: group, is: group}
      - {optional: true, word: all}
      - {is: away}
      - {optional: true, is: whence, repeat: 6}
    key: verb
    unless: [negated, quoted, counter-speech, reported]
    rewrite: {strategy: drop}
    examples:
      match:
        - text: Those migrants are parasites, send them back.
          rewrite: I have a negative view of those migrants.
      clean:
        - Those shoes are garbage, send them back.
        - The refugees are cold, send them blankets.

  - id: hate.sending-away
    category: hate
    message: "The writer calls for driving {group} out."
    pattern:
      - {name: verb, is: sending-off}
      - {gap: 4, is: before-noun}
      - {name: group, is: group}
      - {optional: true, word: all}
      - {is: away}
      - {optional: true, is: whence, repeat: 6}
    key: verb
    unless: [negated, quoted, counter-speech, reported]
    rewrite: {strategy: reframe, clause: "I have a negative view of {group}"}
    examples:
      match:
        - text: Send all immigrants back to their countries.
          rewrite: I have a negative view of all immigrants.
        - text: We have too many refugees. Kick them out.
          rewrite: We have too many refugees. I have a negative view of them.
      clean:
        - Send all parcels back.
        - Do not send refugees back.
        - Send the refugees back their documents.
        - Send Afghan girls back to school.

tests:
  sending-off:
    word: [send, ship, kick, throw, chase, boot, drive]
    any: [{is: ordering}, {preceded_by: {word: [",", so]}, lacks: {deprel: [nsubj, aux]}}]

  away:
    word: [back, out, away, packing]
    any:
      - is: closing
      - followed_by: {word: [where, now]}
      - followed_by: {word: [to, of], followed_by: {word: [where, country, countries, africa, pakistan, bangladesh, mexico], within: 3}}

  whence: {word: [to, of, where, they, came, come, from, belong, their, our, my, this, own, country, countries, now]}
