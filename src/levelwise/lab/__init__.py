"""The two papers' experiments, and training for the models that ship with the package."""
