"""Pretrained models that rewrite: a fine-tuned sequence-to-sequence model, and a masked language model."""
