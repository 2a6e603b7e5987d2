# What the shipped models learn from, under the data folder. No set here is marked non-commercial.

comments:
  ta: dravidian/codemix-offensive-ta
  ml: dravidian/codemix-offensive-ml
uli: dravidian/uli-ta.train.tsv.gz
malayalam_words: wordlists/ldnoobwv2-ml.all.tsv.gz
typed_words: translit/aksharantar-ta.train.tsv.gz

# Sentence pairs. Their Tamil gives word counts and clean rows, and their English gives rows with Indian names.
parallel:
  - parallel/train/bible_irv_bsb.tsv.gz
  - parallel/train/joshua_wikipedia.tsv.gz
  - parallel/train/kalaignar_*.tsv.gz
  - parallel/train/lexicon_uom.tsv.gz
  - parallel/train/lk_*.tsv.gz
  - parallel/train/mann_ki_baat.tsv.gz
  - parallel/train/massive.tsv.gz
  - parallel/train/p*_lc.tsv.gz
  - parallel/train/pratham_stories.tsv.gz
  - parallel/train/tatoeba_en_mt.tsv.gz
  - parallel/train/tico19.tsv.gz
  - parallel/train/wikipedia_titles.tsv.gz
  - parallel/train/wmt2*.tsv.gz
  - parallel/train/xcopa.tsv.gz

# Careless English.
english:
  - offense-en/davidson.all.tsv.gz
  - offense-en/edos.train.tsv.gz
  - offense-en/toxicspans.train.tsv.gz
  - offense-en/convabuse.train.tsv.gz

# These replace keys of the recipe `linear`.
recipes:
  abuse-ta: {features: 280000, settings: [{cost: 0.05, balance: 1, contrast: 0.5}], shifts: [0]}
  # Few of its rows are offensive, so without a shift it misses most abuse elsewhere.
  abuse-ml: {features: 120000, settings: [{cost: 0.1, balance: 1, contrast: 0.5}], shifts: [0.15]}
  language: {features: 120000, settings: [{cost: 0.2, balance: 0.5}], shifts: [0]}
