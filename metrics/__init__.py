"""The scores. This folder is installed as `ektvqa.metrics`."""
