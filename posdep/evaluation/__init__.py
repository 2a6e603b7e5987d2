"""Measures of translation, parsing and detection."""
