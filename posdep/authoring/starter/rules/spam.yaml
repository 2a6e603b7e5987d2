# yaml-language-server: $schema=../.schema/policy.json
# A rule of your own. Its steps read a sentence's words from left to right.
version: 1
rules:
  - id: spam.call-to-action
    category: spam
    severity: mild
    message: The writer sends readers to {link}.
    pattern:
      - {lemma: [click, subscribe, visit], position: first}  # The first word, in any of its forms;
      - {gap: 4}                                             # then up to four others;
      - {name: link, kind: link}                             # then a link.
    rewrite: {strategy: mask}
    # `posdep rules test` checks these.
    examples:
      match:
        - Subscribe to my channel at example.com today!
      clean:
        - Visit us on Monday.
        - The form is at example.com now.
