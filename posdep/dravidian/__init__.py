"""Tamil, Tanglish and Malayalam input: recognising it, finding its abuse, and transliterating it."""
