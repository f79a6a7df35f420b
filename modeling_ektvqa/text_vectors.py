"""The paper's frozen text vectors: fastText for words (3.1.3), BERT for knowledge (3.1.4)."""

import hashlib
import importlib
import os
import struct
from collections.abc import Sequence

import numpy as np
import torch

from .errors import InputError
from .precision import fast_precision

_REMEMBERED_SENTENCES = 100_000


def fasttext_name(path: str | os.PathLike[str]) -> str:
    """Tells fastText files apart without reading all of their gigabytes."""
    try:
        with open(path, "rb") as file:
            digest = hashlib.sha256(file.read(1 << 20))
            size = file.seek(0, os.SEEK_END)
            file.seek(max(size - (1 << 20), 0))
            digest.update(file.read())
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    return f"fasttext:{size}:{digest.hexdigest()[:16]}"


class FastText:
    def __init__(self, path: str | os.PathLike[str]):
        try:
            loader = importlib.import_module("gensim.models.fasttext")
        except ImportError:
            raise InputError('fastText needs an extra: pip install ".[fasttext]"') from None
        try:
            self._vectors = loader.load_facebook_vectors(os.path.abspath(path))
        except (AssertionError, EOFError, NotImplementedError, ValueError, struct.error):
            raise InputError(f"{path}: not a whole fastText .bin file") from None

    def __call__(self, words: Sequence[str]) -> np.ndarray:
        vectors = np.zeros((len(words), self._vectors.vector_size), np.float16)
        for row, word in enumerate(words):
            if pieces := word.lower().split():
                vectors[row] = np.mean([self._vectors[piece] for piece in pieces], axis=0)
        return vectors


class SentenceEncoder:
    """The mean of BERT's last layer over a sentence."""

    def __init__(self, name: str):
        from transformers import AutoModel, AutoTokenizer

        self._device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
        self._tokenizer = AutoTokenizer.from_pretrained(name)
        self._model = AutoModel.from_pretrained(name, use_safetensors=True).to(self._device).eval()
        self._remembered: dict[str, np.ndarray] = {}

    def __call__(self, groups: Sequence[Sequence[str]]) -> list[np.ndarray]:
        """A [sentences, width] array for each group of sentences."""
        if len(self._remembered) > _REMEMBERED_SENTENCES:
            self._remembered = {}
        new = {text for group in groups for text in group if text not in self._remembered}
        by_length = sorted(sorted(new), key=len)
        for start in range(0, len(by_length), 64):
            self._encode(by_length[start : start + 64])
        width = self._model.config.hidden_size
        return [
            np.array([self._remembered[text] for text in group], np.float16).reshape(-1, width)
            for group in groups
        ]

    @torch.inference_mode()
    def _encode(self, texts: list[str]) -> None:
        batch = self._tokenizer(
            texts, padding=True, truncation=True, max_length=64, return_tensors="pt"
        ).to(self._device)
        with fast_precision(self._device):
            states = self._model(**batch).last_hidden_state.float()
        weights = batch["attention_mask"].unsqueeze(-1)
        means = (states * weights).sum(1) / weights.sum(1)
        self._remembered.update(zip(texts, means.half().cpu().numpy(), strict=True))
