# DrOLIC (team "professionals", DravidianLangTech 2021): a small network over frozen, min-max scaled embeddings.
kind: drolic
encoder: ai4bharat/indic-bert   # Any hub encoder, or a folder.
script: ml                      # Latin words are first put into this script: ml, ta or null.
fewest_words: 4                 # Training rows with fewer words are left out.
length: 128                     # Pieces of a text that are read.
epochs: 100                     # The one with the best dev weighted F1 is kept.
batch: 32
rate: 1.0e-5
decay: 1.0e-4                   # The rate at step i is rate / (1 + decay * i).
bfloat16: false                 # For the encoder. Several times faster on a CPU that has it.
