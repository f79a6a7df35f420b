"""Padding examples into a batch, to the batch's own sizes."""

from collections.abc import Mapping, Sequence

import numpy as np
import torch

IGNORED_LABEL = -100


def collate(
    examples: Sequence[Mapping[str, np.ndarray]], multiple: int = 1
) -> dict[str, torch.Tensor]:
    """An example that lacks an array, such as one without a photo, gets only padding there.

    CPU kernels are compiled for each shape; lengths that are a `multiple` of 4 make few shapes.
    """
    batch = {}
    for name in dict.fromkeys(name for example in examples for name in example):
        arrays = [(row, example[name]) for row, example in enumerate(examples) if name in example]
        shapes = [array.shape for _, array in arrays]
        # At least one place, so that the model never meets an empty axis.
        shape = [max(1, *sizes) for sizes in zip(*shapes, strict=True)]
        shape[0] += -shape[0] % multiple
        padded = np.zeros((len(examples), *shape), arrays[0][1].dtype)
        if name == "labels":
            padded.fill(IGNORED_LABEL)
        for row, array in arrays:
            if array.size and name.startswith("target"):
                padded[row, : len(array), : array.shape[1]] = array
            elif array.size:
                padded[row, : len(array)] = array
        batch[name] = torch.from_numpy(padded)
    return batch
