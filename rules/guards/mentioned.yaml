version: 1
guards:
  - id: mentioned
    description: The word is talked about.
    when: {quoted: true, preceded_by: {lemma: [word, term], within: 2}}
