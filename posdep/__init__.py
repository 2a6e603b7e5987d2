"""Translate English into Tamil without passing on abuse."""

__version__ = "0.1.0"
