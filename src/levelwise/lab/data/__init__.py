"""Reading the public data sets, and users' files of the same form."""
