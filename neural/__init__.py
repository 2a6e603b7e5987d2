"""The joint model: training, export and the torch-free runtime."""
