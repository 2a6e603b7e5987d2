"""Runs a policy's automata and guards over parsed text."""
