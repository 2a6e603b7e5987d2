"""Rewrites offending English."""
