# Every stage and loss of the real recipe, on a few model-written sentences. It trains in seconds, offline.
version: 1
model:
  english_pieces: 160
  positions: 64
  lower_width: 32
  lower_layers: 1
  lower_heads: 2
  lower_hidden: 64
  arc_width: 16
  tamil_pieces: 420
  width: 48
  heads: 2
  hidden: 96
  upper_layers: 1
  decoder_layers: 1

syntax: [{files: ./toy/trees.conllu}]
parallel: [{files: ./toy/pairs.tsv}]
offence:
  - files: ./toy/comments.tsv
    spans: brackets
    labels:
      - set: {hate: 0, threat: 0, sarcasm: 0, profanity: 0, words: 0}
      - {when: {label: profanity}, set: {profanity: 1}}

stages:
  - name: encoder
    steps: 80
    batches: {syntax: 200, offence: 200}
    rate: 1.0e-2
    encoder_rate: 5.0e-3
    warmup: 5
    dropout: 0
  - name: translator
    steps: 150
    batches: {translation: 400}
    rate: 1.0e-2
    warmup: 5
    dropout: 0
  - name: joint
    steps: 30
    batches: {translation: 400, syntax: 200, offence: 200, contrast: 200}
    rate: 2.0e-3
    encoder_rate: 5.0e-4
    warmup: 5
    dropout: 0.02
    gradnorm: true
    tutor: encoder
