"""Detoxify's architecture, BERT-base in torch, with random weights: python detoxify.py FOLDER [TEXTS]

With no texts it builds the model in FOLDER.
"""

import sys
from pathlib import Path

import torch
from transformers import BertConfig, BertForSequenceClassification

folder, *texts = sys.argv[1:]
if not texts:
    BertForSequenceClassification(BertConfig(num_labels=6)).save_pretrained(folder)
    sys.exit()
model = BertForSequenceClassification.from_pretrained(folder).eval()
lengths = sorted(round(1.3 * len(line.split())) + 2 for line in Path(texts[0]).read_text().splitlines())
with torch.inference_mode():
    for start in range(0, len(lengths), 32):
        batch = lengths[start : start + 32]
        print(model(torch.randint(1000, 30000, (len(batch), batch[-1]))).logits.sigmoid().tolist())
