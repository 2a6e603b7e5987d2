"""Trees from elsewhere: spaCy, Stanza, or the input itself."""
