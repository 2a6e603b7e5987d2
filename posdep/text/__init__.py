"""Splits text into sentences and words, keeping offsets."""
