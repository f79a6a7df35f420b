"""Builders for TextVQA, ST-VQA, Text-KVQA and question files. Submodules load on demand."""
