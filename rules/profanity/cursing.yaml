version: 1
rules:
  - id: profanity.cursing
    category: profanity
    message: The writer curses somebody or something with {curse}.
    pattern:
      - {name: curse, is: sense-cursing}
    rewrite: {strategy: substitute, clause: I am fed up with, replace: span}
    examples:
      match:
        - text: Fuck this company.
          rewrite: I am fed up with this company.
        - text: Screw them.
          rewrite: I am fed up with them.
      clean:
        - Screw the lid on.
        - Screw this bolt into the wall.
        - The screw is loose.
