"""The experiment's steps: labelling, generating and judging."""
