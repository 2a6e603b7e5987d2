words: [Muslim]
