"""Mined rows as examples, and the examples of each training step."""

import random
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import numpy as np
import pyarrow.compute as pc
import torch
from torch.utils.data import Dataset

from datasets_scripts.mined_folder import Mined
from datasets_scripts.mined_format import from_table
from modeling_ektvqa.batching import collate
from modeling_ektvqa.encoding import Arrays, Example
from modeling_ektvqa.errors import InputError
from modeling_ektvqa.processing_ektvqa import EKTVQAProcessor

Batch = dict[str, torch.Tensor]

_BATCHES_PER_POOL = 16


class MinedExamples(Dataset[Arrays]):
    """The labelled rows of one split. With `processor.collate`, `transformers.Trainer` takes it."""

    def __init__(self, mined: Mined, split: str, processor: EKTVQAProcessor):
        processor.extractors.check_same(mined.extractors, mined.name)
        if split not in mined.splits:
            raise InputError(f"{mined.name} has no {split} split")
        self.table = mined.splits[split].with_format("arrow")
        self.widths, self.processor = mined.widths, processor
        columns = self.table.data
        usable = pc.list_value_length(columns["answers"]).to_numpy() > 0
        if split == "train":
            usable &= pc.equal(columns["error"], "").to_numpy()
        self.rows = np.flatnonzero(usable)
        self.word_counts = pc.list_value_length(columns["ocr_tokens"]).to_numpy()[self.rows]

    def __len__(self) -> int:
        return len(self.rows)

    def __getitem__(self, index: int) -> Arrays:
        return self.examples([index], seed=str(random.random()))[0][1].arrays

    def examples(
        self, indices: Sequence[int], seed: str | None = None
    ) -> list[tuple[dict[str, Any], Example]]:
        """Rows and their examples. With a `seed`, the examples hold targets drawn by it."""
        table = self.table[self.rows[list(indices)].tolist()]
        encode, pairs = self.processor.encode, []
        for index, (row, scene) in zip(indices, from_table(table, self.widths), strict=True):
            targets = () if seed is None else (row["answers"], random.Random(f"{seed}/{index}"))
            pairs.append((row, encode(scene, row["question"], *targets)))
        return pairs


class Steps(Dataset[list[Batch]]):
    """Item n holds this process's share of step n's batch, in pieces to accumulate over.

    The whole batch depends on the seed and on n alone. So a resumed run needs no sampler state,
    and any number of processes or pieces sees the same data.
    """

    def __init__(
        self,
        examples: MinedExamples,
        batch_size: int,
        seed: int,
        pieces: int = 1,
        process: int = 0,
        processes: int = 1,
    ):
        self.examples, self.seed = examples, seed
        self.batch_size = min(batch_size, len(examples))
        self.shares = range(process * pieces, (process + 1) * pieces)
        self.share_count = pieces * processes
        self.per_epoch = -(-len(examples) // self.batch_size)

    def __getitem__(self, step: int) -> list[Batch]:
        epoch, place = divmod(step, self.per_epoch)
        whole = epoch_batches(self.examples, self.batch_size, self.seed, epoch)[place].tolist()
        batches = []
        for share in self.shares:
            mine = whole[share :: self.share_count]
            pairs = self.examples.examples(mine or whole[:1], f"{self.seed}/{epoch}")
            arrays = [example.arrays for _, example in pairs]
            # A row without a target adds no loss, so it becomes padding, which costs little.
            # One stays, since each process must run something.
            useful = [one if mine and len(one["labels"]) else {} for one in arrays]
            if not any(useful):
                useful = [{**arrays[0], "labels": arrays[0]["labels"][:0]}]
            batches.append(collate(useful, multiple=4))
        return batches


@lru_cache(maxsize=1)
def epoch_batches(examples: MinedExamples, size: int, seed: int, epoch: int) -> list[np.ndarray]:
    """Random batches of like length."""
    rng = np.random.default_rng([seed, epoch])
    order = rng.permutation(len(examples))
    batches = []
    for start in range(0, len(order), size * _BATCHES_PER_POOL):
        pool = order[start : start + size * _BATCHES_PER_POOL]
        pool = pool[np.argsort(examples.word_counts[pool], kind="stable")]
        batches += [pool[first : first + size] for first in range(0, len(pool), size)]
    return [batches[place] for place in rng.permutation(len(batches))]
