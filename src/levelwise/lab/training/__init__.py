"""One training loop for all of the lab, and runs made of stages that can be resumed."""
