"""What was seen in a photo, from our detector or from a file of precomputed features."""

import os
import zipfile
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from safetensors import SafetensorError
from safetensors.numpy import load_file

from .errors import InputError

REGION_ARRAYS = ("object_features", "object_boxes", "word_features")


@dataclass(frozen=True, slots=True, eq=False)
class Regions:
    """The appearance of M objects and of the N words that were read."""

    object_features: np.ndarray  # [M, D] float16
    object_boxes: np.ndarray  # [M, 4] float32: left, top, right and bottom as fractions
    labels: tuple[str, ...]  # distinct classes, the most confident first
    word_features: np.ndarray  # [N, D] float16


def load_regions(path: str | os.PathLike[str]) -> Regions:
    """Read precomputed features, such as Faster R-CNN's, from a .safetensors or .npz file.

    The file holds `object_features`, `object_boxes`, `word_features` and perhaps `labels`: an array
    of strings or, since safetensors has no strings, the UTF-8 bytes (uint8) of one label a line.
    """
    path = Path(path)
    if path.suffix.lower() not in (".safetensors", ".npz"):
        raise InputError(f"{path}: region features must be a .safetensors or .npz file")
    try:
        return _check_regions(_read_arrays(path))
    except OSError as error:
        raise InputError(f"{path}: {error.strerror or error}") from error
    except (ValueError, TypeError, zipfile.BadZipFile, SafetensorError) as error:
        raise InputError(f"{path}: {error}") from error


def _read_arrays(path: Path) -> dict[str, np.ndarray]:
    if path.suffix.lower() == ".safetensors":
        return load_file(path)
    with path.open("rb") as file, np.lib.npyio.NpzFile(file, allow_pickle=False) as archive:
        return dict(archive)


def _check_regions(arrays: dict[str, np.ndarray]) -> Regions:
    for name in REGION_ARRAYS:
        if name not in arrays:
            raise ValueError(f"has no {name}; it holds {', '.join(arrays) or 'nothing'}")
        if arrays[name].ndim != 2:
            raise ValueError(f"{name} must have two dimensions, not shape {arrays[name].shape}")
        if not (np.abs(arrays[name]) <= np.finfo(np.float16).max).all():
            raise ValueError(f"{name} holds values that are not finite in float16")
    objects, boxes, words = (arrays[name] for name in REGION_ARRAYS)
    if boxes.shape != (len(objects), 4):
        raise ValueError(f"object_boxes must have shape {(len(objects), 4)}, not {boxes.shape}")
    if words.shape[1] != objects.shape[1]:
        raise ValueError(
            f"word_features are {words.shape[1]} wide, but object_features {objects.shape[1]}"
        )
    if (boxes < 0).any() or (boxes > 1).any() or (boxes[:, :2] > boxes[:, 2:]).any():
        raise ValueError("object_boxes must be left, top, right and bottom as fractions (0 to 1)")
    return Regions(
        object_features=objects.astype(np.float16),
        object_boxes=boxes.astype(np.float32),
        labels=_distinct_labels(arrays["labels"]) if "labels" in arrays else (),
        word_features=words.astype(np.float16),
    )


def _distinct_labels(labels: np.ndarray) -> tuple[str, ...]:
    if labels.dtype == np.uint8:
        return tuple(dict.fromkeys(labels.tobytes().decode().splitlines()))
    if labels.size and labels.dtype.kind != "U":
        raise ValueError(f"labels must be class names, not {labels.dtype} values")
    return tuple(dict.fromkeys(labels.ravel().tolist()))
