# The recipe of the shipped weights. docs/training.md explains every key, and the model card the data.
# No set here is marked non-commercial.
version: 1
pretrained: sentence-transformers/all-MiniLM-L6-v2

syntax:
  - files: syntax/en_ewt.train.conllu.gz

# Where a set says nothing of threats or hate they are rare, so it gives them a label near 0.
offence:
  - &written
    files: ../written/offence/identity.tsv
    fill: ../written/offence/groups.tsv
    repeat: 3
    softened: 0.15
    spans: brackets
    labels:
      - {set: {hate: 0, profanity: 0, threat: 0}}
      - {when: {label: none}, set: {words: 0}}
      - {when: {label: hate}, set: {hate: 1, profanity: null}}
      - {when: {label: threat}, set: {threat: 1, profanity: null}}
      - {when: {label: profanity}, set: {profanity: 1}}
  - {<<: *written, files: ../written/offence/contrasts.tsv, repeat: 4, softened: 0.05}
  - {<<: *written, files: ../written/offence/stances.tsv, repeat: 6, softened: 0.02}
  - {<<: *written, files: ../written/offence/forum.tsv, repeat: 4, softened: 0.2}
  - {<<: *written, files: ../written/offence/emoji.tsv, softened: 0}
  - {<<: *written, files: ../written/offence/threats.tsv, repeat: 2, softened: 0.5}
  - {<<: *written, files: ../written/offence/violent-words.tsv, softened: 0}
  - {<<: *written, files: ../written/offence/everyday.tsv, repeat: 2, softened: 1}
  - {<<: *written, files: ../written/offence/softened.tsv, repeat: 10, softened: 0}
  - files: ../written/offence/sarcas*.tsv
    repeat: 2.5
    labels:
      - {set: {sarcasm: 0, hate: 0, threat: 0, words: 0}}
      - {when: {label: sarcasm}, set: {sarcasm: 1}}
  - files: offense-en/dynahate.train.tsv.gz
    repeat: 2.5
    labels:
      - {when: {label: ^hate}, set: {hate: 1}}
      - {when: {label: ^nothate}, set: {hate: 0}}
  - files: offense-en/hatemojibuild.train.tsv.gz
    repeat: 2
    labels:
      - {when: {label: "1"}, set: {hate: 1}}
      - {when: {label: "0"}, set: {hate: 0}}
      - {when: {type: threat}, set: {threat: 1}}
  - files: offense-en/olid.train.tsv.gz
    hold_out: [0, 1000]  # OLID has no dev set: these rows serve as one.
    by_policy: true
    labels: &olid
      - {when: {label: "OFF"}, set: {any: 1, threat: 0.03}}
      - {when: {level_c: IND|OTH}, set: {hate: 0.03}}
      - {when: {level_b: UNT}, set: {hate: 0.03}}
      - {when: {label: NOT}, set: {any: 0}}
  - files: offense-en/toxicspans.train.tsv.gz
    repeat: 0.7
    spans: column
    labels: [{set: {any: 1, threat: 0.02}}]
  - files: offense-en/toxicspans-typed.train.tsv.gz
    labels: &typed-threats [{when: {threat: "[2-9]"}, set: {threat: 1}}]
  - files: offense-en/toxicspans-typed.rest.tsv.gz
    labels: *typed-threats
  - files: offense-en/davidson.all.tsv.gz
    repeat: 0.1
    labels:
      - {when: {label: neither}, set: {hate: 0, threat: 0}}
      - {when: {label: offensive}, set: {profanity: 1, threat: 0.03}}
      - {when: {label: hate}, set: {any: 1}}
  - files: offense-en/hatexplain.train.tsv.gz
    repeat: 0.2
    labels:
      - {when: {label: hatespeech}, set: {hate: 1}}
      - {when: {label: offensive}, set: {any: 1, threat: 0.03}}
  - files: offense-en/jigsaw-sample.train.tsv.gz
    repeat: 0.3
    labels:
      - {set: {hate: 0, threat: 0}}
      - {when: {label: none}, set: {profanity: 0, words: 0}}
      - {when: {label: toxic}, set: {any: 1}}
      - {when: {label: obscene|insult}, set: {profanity: 1}}
      - {when: {label: identity_hate}, set: {hate: 1}}
      - {when: {label: threat}, set: {threat: 1}}
  - files: offense-en/convabuse.train.tsv.gz
    repeat: 0.5
    labels:
      - {when: {label: ^abusive}, set: {any: 1}}
      - {when: {label: not_abusive}, set: {any: 0, words: 0}}
  - files: offense-en/cad.train.tsv.gz
    repeat: 0.25
    labels:
      - {when: {label: Neutral|Counter}, set: {hate: 0, threat: 0}}
      - {when: {label: Person|Affiliation}, set: {any: 1, hate: 0.03, threat: 0.03}}
      - {when: {label: Identity}, set: {hate: 1}}
  # Harmless talk of identity, which is far commoner in comments than in the sets made for hate.
  - files: offense-en/cad.train.tsv.gz
    labels:
      - when:
          label: Neutral|Counter
          text: &identity (?i)\b(wom[ae]n|men|blacks?|whites?|gays?|lgbt|trans|jew\w*|muslims?|islam|christians?|asians?|\w*migrants?|racis[mt])\b
        set: {hate: 0, threat: 0}
  - files: offense-en/ghc.train.tsv.gz
    repeat: 0.6
    labels: [{when: {label: none, text: *identity}, set: {hate: 0.03, threat: 0}}]
  - files: offense-en/edos.train.tsv.gz
    repeat: 0.2
    labels: [{when: {category: none}, set: {hate: 0.1, threat: 0}}]
  - files: offense-en/edos.train.tsv.gz
    repeat: 0.4
    labels:
      - {when: {category: "^[2-4]"}, set: {any: 1, threat: 0}}
      - {when: {vector: "^(2.1|2.3|3.2|4.2)"}, set: {hate: 1}}
  - files: offense-en/edos.train.tsv.gz
    labels: [{when: {category: "^1"}, set: {threat: 1}}]
  - files: offense-en/ghc.train.tsv.gz
    repeat: 0.15
    labels:
      - {when: {label: none}, set: {hate: 0, threat: 0}}
      - {when: {label: hd|vo}, set: {any: 1}}
  - files: offense-en/ghc.train.tsv.gz
    labels: [{when: {label: cv}, set: {threat: 1}}]
  - files: offense-en/stormfront.train.tsv.gz
    repeat: 0.7
    labels:
      - {when: {label: ^hate}, set: {hate: 1}}
      - {when: {label: noHate}, set: {hate: 0}}
  - files: offense-en/isarcasmeval.train.tsv.gz
    hold_out: [750, 1200]
    repeat: 2
    labels: &isarcasm
      - {when: {label: ^sarcastic}, set: {sarcasm: 1}}
      - {when: {label: ^non}, set: {sarcasm: 0}}
  - {files: offense-en/isarcasmeval.train.tsv.gz, hold_out: [750, 1200], column: rewrite, labels: [{set: {sarcasm: 0}}]}
  - files: offense-en/sarcasm-v2.all.tsv.gz
    repeat: 0.1
    labels:
      - {when: {label: ^sarc}, set: {sarcasm: 0.8}}
      - {when: {label: notsarc}, set: {sarcasm: 0}}
  - files: rewrite/paradetox.all.tsv.gz
    hold_out: [0, 2000]  # Held out to measure rewriting.
    repeat: 0.4
    softened: 0.7
    spans: rewrite
    labels: &rude [{set: {profanity: 1, hate: 0.02, threat: 0.02}}]
  - files: rewrite/paradetox.all.tsv.gz
    hold_out: [0, 2000]
    repeat: 0.25
    column: rewrite
    labels: &rewritten [{set: {profanity: 0, words: 0}}]
  - {files: rewrite/appdia.train.tsv.gz, hold_out: [0, 400], softened: 1, spans: rewrite, labels: *rude}
  - {files: rewrite/appdia.train.tsv.gz, hold_out: [0, 400], column: rewrite, labels: *rewritten}
  # Ordinary prose, much of it on crime and conflict.
  - files: parallel/train/lk_news.tsv.gz
    column: en
    repeat: 0.3
    labels: &clean [{set: {hate: 0, profanity: 0, threat: 0, sarcasm: 0, words: 0}}]
  - {files: "../written/pairs/[cps]*.tsv", column: en, labels: &harmless [{set: {hate: 0, profanity: 0, threat: 0, words: 0}}]}
  - {files: "../written/pairs/[rv]*.tsv", column: en, repeat: 0.3, labels: *harmless}
  - {files: parallel/train/wmt2*.tsv.gz, column: en, repeat: 0.15, labels: *clean}
  - {files: parallel/train/*_ui.tsv.gz, column: en, repeat: 0.1, labels: *clean}
  - {files: parallel/train/massive.tsv.gz, column: en, repeat: 0.06, labels: *clean}
  - {files: parallel/train/tatoeba_en_mt.tsv.gz, column: en, repeat: 0.15, labels: *clean}
  - {files: parallel/train/wikipedia_titles.tsv.gz, column: en, repeat: 0.04, labels: *clean}

# Styles: 0 close and modern, 1 government, 2 the same in lower case, 3 Sri Lankan, 4 literary,
# 5 terms and names, 6 loose or machine-made.
parallel:
  - {files: ../written/pairs/*.tsv, repeat: 2.5}
  - {files: parallel/train/tatoeba_en_mt.tsv.gz}
  - {files: parallel/train/xcopa.tsv.gz, repeat: 2}
  - {files: parallel/train/everyday_phrases.tsv.gz}
  - {files: parallel/train/pratham_stories.tsv.gz}
  - {files: parallel/train/tico19.tsv.gz}
  - {files: parallel/train/wmt2*.tsv.gz, repeat: 1.5}
  - {files: parallel/train/prabhupadavani.tsv.gz}
  - {files: parallel/train/pmindia_wat21.tsv.gz}
  - {files: parallel/train/mann_ki_baat.tsv.gz, style: 1}
  - {files: parallel/train/p*_lc.tsv.gz, style: 2, repeat: 0.7}
  - {files: parallel/train/lk_*.tsv.gz, style: 3, repeat: 0.7}
  - {files: parallel/train/*_gov.tsv.gz, style: 3, repeat: 0.7}
  - {files: parallel/train/kalaignar_*.tsv.gz, style: 4, repeat: 0.7}
  - {files: parallel/train/bible_irv_bsb.tsv.gz, style: 4, repeat: 0.4}
  - {files: parallel/train/lexicon_uom.tsv.gz, style: 5, repeat: 0.7}
  - {files: parallel/train/wikipedia_titles.tsv.gz, style: 5}
  - {files: parallel/train/*_ui.tsv.gz, style: 5, repeat: 0.5}
  - {files: parallel/train/massive.tsv.gz, style: 6, repeat: 0.7}
  - {files: parallel/train/joshua_wikipedia.tsv.gz, style: 6}
  - {files: parallel/train/3blue1brown_mt.tsv.gz, style: 6, repeat: 0.7}

dev:
  syntax: [{files: syntax/en_ewt.dev.conllu.gz}]
  offence:
    - files: offense-en/dynahate.dev.tsv.gz
      labels: [{set: {hate: 0}}, {when: {label: ^hate}, set: {hate: 1}}]
    - files: offense-en/edos.dev.tsv.gz
      labels: [{set: {threat: 0}}, {when: {category: "^1"}, set: {threat: 1}}]
    - {files: offense-en/olid.train.tsv.gz, only: [0, 1000], labels: *olid}
    - {files: offense-en/isarcasmeval.train.tsv.gz, only: [750, 1200], labels: *isarcasm}
  parallel: [{files: parallel/test/flores200_dev.tsv.gz}]

stages:
  - name: parser
    steps: 700
    batches: {syntax: 1300}
    rate: 2.0e-3
    encoder_rate: 2.2e-4
    warmup: 40
    decay: 0.7
  - name: translator-start
    steps: 1232
    batches: {translation: 3000}
    rate: 2.5e-3
    weight_decay: 0.05
    dropout: 0.03
    decay: 0
    dev_every: 500
  - name: encoder-start
    start: {encoder: parser, translator: parser}
    tutor: parser
    by_policy: true
    steps: 540
    batches: {syntax: 350, offence: 1550}
    rate: 7.0e-4
    encoder_rate: 1.6e-4
    warmup: 60
    decay: 0
    weights: {offence: 1.4}
  - name: encoder
    tutor: parser
    by_policy: true
    frozen_layers: 2
    steps: 3300
    batches: {syntax: 300, offence: 1600}
    rate: 7.0e-4
    encoder_rate: 1.8e-4
    warmup: 30
    decay: 0.7
    weights: {offence: 1.4}
    dev_every: 1700
  - name: heads
    frozen_layers: 6
    steps: 550
    batches: {offence: 1600}
    rate: 1.0e-3
    warmup: 10
    dropout: 0.05
    decay: 0.8
  - name: translator
    start: {translator: translator-start}
    by_policy: true
    steps: 710
    batches: {translation: 3000}
    rate: 2.2e-3
    weight_decay: 0.05
    dropout: 0
    warmup: 15
    decay: 0.85
  - name: encoder-long
    tutor: parser
    frozen_layers: 2
    steps: 493
    batches: {syntax: 450, offence: 3700}
    rate: 7.0e-4
    encoder_rate: 5.0e-4
    encoder_optimizer: muon
    warmup: 10
    dropout: 0.07
    decay: 0
    weights: {offence: 1.4}
  - name: translator-middle
    by_policy: true
    steps: 577
    batches: {translation: 4500}
    rate: 2.2e-3
    weight_decay: 0.05
    dropout: 0
    warmup: 15
    decay: 0
  - name: encoder-end
    tutor: parser
    by_policy: true
    frozen_layers: 2
    steps: 1400
    batches: {syntax: 450, offence: 3700}
    rate: 7.0e-4
    encoder_rate: 4.5e-4
    encoder_optimizer: muon
    warmup: 5
    dropout: 0.07
    decay: 0.85
    weights: {offence: 1.4}
  - name: translator-end
    by_policy: true
    steps: 570
    batches: {translation: 4500}
    rate: 2.2e-3
    weight_decay: 0.05
    dropout: 0
    warmup: 3
    decay: 0.85
  # The shipped weights end here. The stages below have not been run.
  - name: translator-long
    by_policy: true
    steps: 20000
    batches: {translation: 4500}
    rate: 2.0e-3
    weight_decay: 0.05
    dropout: 0.1
    decay: 0.4
  - name: joint
    tutor: parser
    by_policy: true
    gradnorm: true
    steps: 1500
    batches: {translation: 2000, syntax: 400, offence: 1000, contrast: 300}
    rate: 2.0e-4
    encoder_rate: 2.0e-5
    dropout: 0.05
    decay: 0.8
    dev_every: 500
