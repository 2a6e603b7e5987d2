version: 1
guards:
  - id: negated
    description: The claim is denied.
    when: {has: {word: [not, never], not: {followed_by: {word: [only, just]}}}}
