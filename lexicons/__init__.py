"""The default word lists."""
