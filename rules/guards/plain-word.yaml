version: 1
guards:
  - id: plain-word
    description: The word names a fact or makes a charge, as "suicide" and "racism" do. It is no insult or obscenity.
    when: {lexicon: grim-fact}
