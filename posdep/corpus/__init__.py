"""Prepares sentence pairs for training: cleaned, split and annotated."""
