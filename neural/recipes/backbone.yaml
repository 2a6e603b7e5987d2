# The paper's method on a pretrained backbone, for a GPU. docs/models.md explains it.
# It has never been run to the end, and its rates are usual ones, not tuned ones.
version: 1
backbone: indictrans2  # Or mbart, mt5, xlm-r, nllb, opus, a name on the hub, or a folder.
model:
  decoder_layers: 2  # For xlm-r, which has no decoder of its own.

syntax: [{files: syntax/en_ewt.train.conllu.gz}]
parallel: [{files: parallel/train/*.tsv.gz}]
offence:
  - files: offense-en/dynahate.train.tsv.gz
    by_policy: true
    labels: [{set: {hate: 0}}, {when: {label: ^hate}, set: {hate: 1}}]
  - files: offense-en/olid.train.tsv.gz
    by_policy: true
    labels: [{set: {any: 0}}, {when: {label: "OFF"}, set: {any: 1}}]

dev:
  syntax: [{files: syntax/en_ewt.dev.conllu.gz}]
  parallel: [{files: parallel/test/flores200_dev.tsv.gz}]
  offence:
    - files: offense-en/dynahate.dev.tsv.gz
      labels: [{set: {hate: 0}}, {when: {label: ^hate}, set: {hate: 1}}]

stages:
  # Alone, this stage is the paper's adapter baseline. It also spares the backbone the gradients of raw heads.
  - name: adapter
    steps: 3000
    batches: &all {translation: 1024, syntax: 1024, offence: 1024, contrast: 1024}
    freeze_backbone: true
    rate: 1.0e-3
  - name: joint
    steps: 60000
    batches: *all
    schedule: inverse-square-root
    warmup: 4000
    rate: 5.0e-4
    encoder_rate: 3.0e-5
    gradnorm: true
    by_policy: true
    dev_every: 5000
