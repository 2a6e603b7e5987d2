# Sheik, Balanathan and Nirmala, "Mitigating Abusive Comment Detection in Tamil Text": fine-tune an encoder.
# Their best run adds `augment: [english-words, round-trip, oversample]`.
kind: fine-tune
encoder: google/muril-base-cased   # Any hub encoder, or a folder.
length: 128                        # Pieces of a text that are read.
epochs: 3                          # The one with the best dev macro-F1 is kept.
batch: 32
rate: 4.0e-5
bfloat16: false                    # Several times faster on a CPU that has it.
freeze_embeddings: false           # Saves most of the optimiser's time and memory.
