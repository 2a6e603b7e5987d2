"""Loads, checks and compiles policy YAML."""
