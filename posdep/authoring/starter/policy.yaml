# yaml-language-server: $schema=.schema/policy.json
# Your policy holds only its differences from the default one, which `posdep rules show` lists.
# To use a line below, take away the # before it.
version: 1

# What to do about each category: flag, neutralize, mask or block.
categories:
  # threat: {action: block}
  # profanity: {mild: flag, strong: mask}
  # hate: {threshold: 0.8}  # How sure the model must be to make a finding alone.
  spam: {action: flag}  # A category of your own, for rules/spam.yaml.

# Words and phrases that your readers do not mind.
allow:
  # - damn

# Rules or guards to switch off. A * matches anything.
disable:
  # - sarcasm.*

# New severities for rules: mild or strong.
regrade:
  # spam.call-to-action: strong

# Terms that stay in English, and terms with one fixed translation.
keep:
  # - Smart Saver
glossary:
  # cart: கூடை
