"""Tamil morphology and lexicon look-up."""
