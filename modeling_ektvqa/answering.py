"""Running the model on encoded questions: in batches of like length, fast where that is safe."""

import math
from collections.abc import Iterator, Sequence

import torch

from .batching import collate
from .encoding import Example
from .evidence import Result
from .modeling_ektvqa import EKTVQAGeneration, EKTVQAModel
from .precision import fast_precision, has_fast_bf16
from .processing_ektvqa import EKTVQAProcessor

# bfloat16 repays the cost of converting the weights from this many questions on.
_LEAST_FAST_BATCH = 6
# Its rounding could turn a decision that is closer than this.
_SAFE_MARGIN = 0.05
# On a CPU, larger batches are little faster, and each leaves the heap larger.
MOST_CPU_NODES = 1024


def answer_examples(
    model: EKTVQAModel,
    processor: EKTVQAProcessor,
    examples: Sequence[Example],
    batch_size: int = 64,
    details: bool = False,
) -> list[Result]:
    """Results in the examples' order. The answers do not depend on the batch size."""
    results: list[Result] = [{}] * len(examples)

    def answer(places: list[int], fast: bool) -> list[int]:
        close_calls = []
        most = MOST_CPU_NODES if model.device.type == "cpu" else math.inf
        for part in batches_of([examples[place].length for place in places], batch_size, most):
            chunk = places[part]
            batch = [examples[place] for place in chunk]
            generation = _generate(model, processor, batch, fast)
            answers = processor.post_process(generation, batch, details)
            for place, result, margin in zip(
                chunk, answers, generation["margins"].tolist(), strict=True
            ):
                results[place] = result
                if margin < _SAFE_MARGIN:
                    close_calls.append(place)
        return close_calls

    places = sorted(range(len(examples)), key=lambda place: examples[place].length)
    if min(batch_size, len(places)) >= _LEAST_FAST_BATCH and has_fast_bf16(model.device):
        places = answer(places, fast=True)
    answer(places, fast=False)
    return results


def batches_of(lengths: Sequence[int], size: int, most_nodes: float) -> Iterator[slice]:
    """Of rising lengths. The size is halved whenever a batch would have too many nodes."""
    start = 0
    while chunk := lengths[start : start + size]:
        if size > 1 and len(chunk) * chunk[-1] > most_nodes:
            size //= 2
        else:
            yield slice(start, start + size)
            start += size


def _generate(
    model: EKTVQAModel, processor: EKTVQAProcessor, examples: Sequence[Example], fast: bool
) -> EKTVQAGeneration:
    batch = collate([example.arrays for example in examples], multiple=4 if fast else 1)
    with fast_precision(model.device) if fast else torch.autocast(model.device.type, enabled=False):
        return model.generate(**{name: value.to(model.device) for name, value in batch.items()})
