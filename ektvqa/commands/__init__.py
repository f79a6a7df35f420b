"""What each command of `ektvqa.cli` does, and what it prints."""
