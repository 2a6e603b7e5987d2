version: 1
guards:
  - id: masked
    description: The word is already masked.
    when: {word: "***"}
