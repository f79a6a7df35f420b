"""BERT's word pieces, remembered for each text."""

import os
from functools import cached_property, lru_cache
from typing import Any

from tokenizers import Tokenizer

from .errors import InputError
from .limits import REMEMBERED_TEXTS

TOKENIZER_FILE = "tokenizer.json"


class WordPieces:
    def __init__(self, tokenizer: Tokenizer):
        if tokenizer.token_to_id("[PAD]") != 0:
            raise InputError("the text encoder must be a BERT-family model, whose [PAD] is 0")
        tokenizer.no_padding()
        tokenizer.no_truncation()
        self.tokenizer = tokenizer
        marks = ("[CLS]", "[SEP]", "[UNK]")
        self.start, self.separator, self.unknown = (tokenizer.token_to_id(m) or 0 for m in marks)
        self.of = lru_cache(REMEMBERED_TEXTS)(self._encode)

    @classmethod
    def from_file(cls, path: str | os.PathLike[str]) -> "WordPieces":
        try:
            tokenizer = Tokenizer.from_file(os.fspath(path))
        except Exception as error:  # tokenizers raises nothing narrower
            raise InputError(f"{path}: cannot read the tokenizer ({error})") from None
        return cls(tokenizer)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.tokenizer,)

    @cached_property
    def whole_words(self) -> list[str]:
        """The pieces that are words, commonest first."""
        vocabulary = self.tokenizer.get_vocab()
        return sorted(filter(str.isalpha, vocabulary), key=vocabulary.__getitem__)

    def _encode(self, text: str) -> tuple[int, ...]:
        # In lower case, a typed "[PAD]" or "[SEP]" is plain text.
        return tuple(self.tokenizer.encode(text.lower(), add_special_tokens=False).ids)
