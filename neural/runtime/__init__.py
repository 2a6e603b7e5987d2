"""Runs a model folder without torch."""
