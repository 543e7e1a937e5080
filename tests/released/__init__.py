"""What the first release promised. A package, so that its file names clash with no others."""
