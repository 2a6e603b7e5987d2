"""Tamil morphology and validation."""
