# The models that have a short name. `chrf` is chrF++ from English into Tamil on FLORES-200 devtest, for the
# bare model; docs/models.md gives the source of each figure.
- name: indictrans2
  repository: ai4bharat/indictrans2-en-indic-dist-200M
  gigabytes: 1.1
  licence: MIT
  gated: true
- name: indictrans2-1b
  repository: ai4bharat/indictrans2-en-indic-1B
  gigabytes: 4.5
  licence: MIT
  gated: true
  chrf: about 57
- name: nllb
  repository: facebook/nllb-200-distilled-600M
  gigabytes: 2.5
  licence: CC-BY-NC-4.0
  chrf: "49.1"
- name: mbart
  repository: facebook/mbart-large-50-many-to-many-mmt
  gigabytes: 2.4
  licence: see its page
- name: opus
  repository: Helsinki-NLP/opus-mt-en-dra
  gigabytes: 0.3
  licence: Apache-2.0
  chrf: "31.8"
- name: madlad
  repository: google/madlad400-3b-mt
  gigabytes: 11.8
  licence: Apache-2.0
- name: indictrans2-ta-en
  repository: ai4bharat/indictrans2-indic-en-dist-200M
  gigabytes: 0.9
  licence: MIT
  gated: true
  use: back-translation
- name: opus-ta-en
  repository: Helsinki-NLP/opus-mt-dra-en
  gigabytes: 0.3
  licence: Apache-2.0
  use: back-translation
- name: mt5
  repository: google/mt5-base
  gigabytes: 2.3
  licence: Apache-2.0
  use: fine-tuning
- name: xlm-r
  repository: FacebookAI/xlm-roberta-base
  gigabytes: 1.1
  licence: MIT
  use: fine-tuning
