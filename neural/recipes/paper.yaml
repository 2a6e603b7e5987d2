# The paper's own settings, for a GPU: Transformer-base from nothing, 32,000 pieces a side, Adam with an
# inverse-square-root decay, all five losses at once. Mixed precision is on wherever the hardware has it.
# The six encoder layers are split three and three, so that the heads never see the tags they predict.
# It uses sets marked non-commercial, so its weights are for research only. It has never been run to the end.
version: 1
model:
  english_pieces: 32000
  lower_width: 512
  lower_layers: 3
  lower_heads: 8
  lower_hidden: 2048
  tamil_pieces: 32000
  width: 512
  heads: 8
  hidden: 2048
  upper_layers: 3
  decoder_layers: 6

syntax: [{files: syntax/en_*.train.conllu.gz}]
parallel: [{files: parallel/train/*.tsv.gz}]
offence:
  - files: offense-en/dynahate.train.tsv.gz
    by_policy: true
    labels: [{set: {hate: 0}}, {when: {label: ^hate}, set: {hate: 1}}]
  - files: offense-en/olid.train.tsv.gz
    by_policy: true
    labels: [{set: {any: 0}}, {when: {label: "OFF"}, set: {any: 1}}]
  - files: offense-en/isarcasmeval.train.tsv.gz
    labels: [{set: {sarcasm: 0}}, {when: {label: ^sarcastic}, set: {sarcasm: 1}}]
  - {files: offense-en/toxicspans.train.tsv.gz, spans: column, labels: [{set: {any: 1}}]}
  - files: ../written/offence/threats.tsv
    fill: ../written/offence/groups.tsv
    spans: brackets
    labels: [{set: {threat: 0}}, {when: {label: threat}, set: {threat: 1}}]

dev:
  syntax: [{files: syntax/en_ewt.dev.conllu.gz}]
  parallel: [{files: parallel/test/flores200_dev.tsv.gz}]

stages:
  - name: joint
    steps: 130000  # About 20 passes over the parallel data.
    batches: {translation: 1024, syntax: 1024, offence: 1024, contrast: 1024}
    optimizer: adam
    schedule: inverse-square-root
    warmup: 4000
    rate: 7.0e-4
    encoder_rate: 7.0e-4
    dropout: 0.1
    weight_decay: 0
    gradnorm: true
    by_policy: true
    dev_every: 5000
