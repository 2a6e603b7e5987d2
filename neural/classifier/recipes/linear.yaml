# The default: linear SVMs over n-grams of characters, word outlines and words. It needs no torch.
kind: linear
features: 400000   # The n-grams to keep, the commonest first.
epochs: 6

# Each is fitted. The dev rows choose one of them or their mean, by the sum of macro-F1 and weighted F1.
#   cost: how closely to fit the rows.
#   balance: 0 weighs all rows alike, 1 all labels alike.
#   contrast: 0 treats all n-grams alike, 1 scales each by its naive Bayes log ratio.
settings:
  - {cost: 0.1, balance: 1}
  - {cost: 0.5, balance: 0.5}
  - {cost: 0.03, balance: 0.5, contrast: 0.5}
  - {cost: 0.05, contrast: 1}
# How far to favour rare labels. The dev rows choose this too.
shifts: [0, 0.05, 0.1, 0.15, 0.2, 0.25]

# Any recipe may also have:
#   augment: [english-words, round-trip, oversample]
#   back_model: the hub model that translates Tamil into English for round-trip.
#   sample: train on this many rows, drawn at random.
#   seed: a whole number.
