"""The {fields} of messages and rewrite clauses."""

import regex

FIELD = regex.compile(r"\{(?P<name>[\w-]+)(?::(?P<form>[\w-]*))?(?:\|(?P<default>[^{}]*))?\}")
"""`{name}`, `{name:form}` or `{name|text to use if the token is absent}`."""

VERBS = ("be", "do", "have")
"""Fields for verbs that agree with the field before them."""

FORMS = ("subject", "object", "word", "neutral", "all", "plural")
