"""Tools for people who write policies: testing, linting, drawing and comparing them."""
