"""Ask a question about the text in a photo; get an answer and the evidence that it rests on."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING, Any

from modeling_ektvqa.errors import InputError

if TYPE_CHECKING:
    from modeling_ektvqa.pipeline_ektvqa import EKTVQAPipeline

    from .knowledge.sources import Knowledge

__all__ = ["InputError", "pipeline"]


def pipeline(
    model: str | os.PathLike[str] | None = None,
    knowledge: Knowledge = None,
    fasttext: str | os.PathLike[str] | None = None,
    **options: Any,
) -> EKTVQAPipeline:
    """A transformers pipeline. `options`, such as `device`, go to it.

    `model` is a folder or a Hub id; the default is the bundled checkpoint. `knowledge` is a
    catalogue, a knowledge file, "google", "wikidata" or "none", or a list of those.
    """
    from modeling_ektvqa.pipeline_ektvqa import EKTVQAPipeline

    from .loading import load_model, load_processor

    processor = load_processor(model, knowledge, fasttext)
    return EKTVQAPipeline(load_model(model), processor=processor, task="ektvqa", **options)
