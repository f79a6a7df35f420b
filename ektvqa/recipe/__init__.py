"""The recipe of the bundled checkpoint and its starter pack."""
