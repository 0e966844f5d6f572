"""The one config, and the recipes that it starts from."""
