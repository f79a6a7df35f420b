"""Builds the starter knowledge pack from open packages and model-written lists of names."""
