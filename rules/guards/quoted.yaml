version: 1
guards:
  - id: quoted
    description: The words are quoted and condemned.
    when: {quoted: true, in_sentence: {lemma: [hateful, wrong], quoted: false}}
