"""Turns a torch model into a model folder, and back."""
