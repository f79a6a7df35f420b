"""The model card that training writes beside each checkpoint."""

import argparse
from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path

from huggingface_hub import EvalResult, ModelCardData

from modeling_ektvqa.configuration_ektvqa import EKTVQAConfig
from modeling_ektvqa.processing_ektvqa import EKTVQAProcessor

_BODY = """\
# {name}

Answers questions about the text in a photo, and gives the words, boxes and facts that an answer
rests on. It follows "External Knowledge enabled Text-VQA" (Dey, Valveny and Harit, 2022).

```python
from transformers import pipeline

pipe = pipeline("visual-question-answering", model="ORG/NAME", trust_remote_code=True)
pipe(image="shop.jpg", question="what brand is this?")
```

Its code needs `pip install transformers torch rapidocr onnxruntime rapidfuzz pillow-heif`.

## Training

{steps:,} steps of {batch_size} on the {questions:,} questions of `{dataset}`, from `{encoder}`.
{scores}

| setting | value |
|---|---|
{settings}

## Limits

It answers in English and cannot be right about text that was not read.{blind}
"""


def model_card(
    config: EKTVQAConfig,
    processor: EKTVQAProcessor,
    options: argparse.Namespace,
    steps: int,
    questions: int,
    scores: Mapping[str, float],
) -> str:
    # Names only: a card is published, and local paths are nobody else's business.
    name, dataset = options.output_dir.resolve().name, "+".join(map(_public_name, options.dataset))
    encoder = _public_name(config.text_encoder)
    task = "visual-question-answering"
    header = ModelCardData(
        library_name="transformers",
        pipeline_tag=task,
        language="en",
        tags=["ektvqa", "text-vqa"],
        base_model=encoder if "/" in encoder else None,
        model_name=name,
        eval_results=[
            EvalResult(task, dataset, dataset, metric, score, dataset_split="validation")
            for metric, score in scores.items()
        ]
        or None,
    )
    settings = {
        "validation": config.validation,
        "constrained": config.constrained,
        "loss": config.loss,
        **asdict(processor.extractors),
        **asdict(processor.settings),
    }
    body = _BODY.format(
        name=name,
        steps=steps,
        batch_size=options.batch_size,
        questions=questions,
        dataset=dataset,
        encoder=encoder,
        scores=" ".join(f"Validation {metric}: {score:.4f}." for metric, score in scores.items()),
        settings="\n".join(f"| {key} | `{value}` |" for key, value in settings.items()),
        blind="" if config.region_size else " It sees no colours or objects.",
    )
    return f"---\n{header.to_yaml()}\n---\n{body}"


def _public_name(folder_or_id: str) -> str:
    return Path(folder_or_id).resolve().name if Path(folder_or_id).exists() else folder_or_id
