"""Pretrained translators, and the joint model on top of one."""
