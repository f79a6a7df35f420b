"""Starting and ending under `accelerate launch`."""

import ctypes
import os
import platform
import sys

import torch
from accelerate import Accelerator, PartialState
from accelerate.utils import parse_flag_from_env

from modeling_ektvqa.precision import has_fast_bf16


def default_precision() -> str:
    """The launcher's choice if it made one; else the fastest that this device has."""
    if (launched := os.environ.get("ACCELERATE_MIXED_PRECISION", "no").lower()) != "no":
        return launched
    on_gpu = torch.cuda.is_available() and not _told_to_use_cpu()
    if has_fast_bf16(torch.device("cuda" if on_gpu else "cpu")):
        return "bf16"
    return "fp16" if on_gpu else "no"


def launched_state() -> PartialState:
    """This process's place among the others. Unlike `Accelerator`, it must be told of a CPU."""
    return PartialState(cpu=_told_to_use_cpu())


def _told_to_use_cpu() -> bool:
    return parse_flag_from_env("ACCELERATE_USE_CPU")


def end_processes(state: Accelerator | PartialState, status: int = 0) -> None:
    if isinstance(state, Accelerator):
        for tracker in state.trackers:
            tracker.finish()
    if state.num_processes > 1:
        state.wait_for_everyone()
        # gloo's threads can abort the interpreter's normal exit, after all the work is done.
        sys.stdout.flush()
        sys.stderr.flush()
        os._exit(status)


def keep_freed_memory() -> None:
    """glibc returns each large tensor to the system, and every step pays for its pages again."""
    if platform.libc_ver()[0] == "glibc":
        trim_threshold, most_mappings = -1, -4
        libc = ctypes.CDLL(None)
        libc.mallopt(trim_threshold, 1 << 30)
        libc.mallopt(most_mappings, 0)


def keep_few_kernels() -> None:
    """oneDNN and torch each keep 1,024 CPU kernels, at half a megabyte each. Making one is quick.

    Call it before the first model runs.
    """
    for cache in ("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "LRU_CACHE_CAPACITY"):
        os.environ.setdefault(cache, "96")
