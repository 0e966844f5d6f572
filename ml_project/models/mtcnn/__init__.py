"""The multitask convolutional network, which every student is."""
