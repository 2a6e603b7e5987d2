disguises: true
words: [kill, hurt, beat up]
