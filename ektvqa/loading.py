"""Opening a checkpoint, with one clear error if that fails."""

import os
from typing import Any

from safetensors import SafetensorError
from transformers.utils import logging

from modeling_ektvqa.errors import InputError, first_line
from modeling_ektvqa.modeling_ektvqa import EKTVQAModel
from modeling_ektvqa.processing_ektvqa import EKTVQAProcessor

from .bundled import CHECKPOINT
from .knowledge.sources import Chosen, Knowledge, choose_sources

Checkpoint = str | os.PathLike[str] | None


def load_processor(
    model: Checkpoint = None,
    knowledge: Knowledge | Chosen = None,
    fasttext: str | os.PathLike[str] | None = None,
) -> EKTVQAProcessor:
    sources, keep_default = choose_sources(knowledge)
    try:
        processor = EKTVQAProcessor.from_pretrained(_located(model))
    except InputError:
        raise
    except (OSError, ValueError, KeyError) as error:
        raise _unreadable(model, error) from None
    if sources and processor.settings.knowledge != "linked":
        raise InputError(f"{model} was trained without linked knowledge, so it cannot use yours")
    processor.use_knowledge(sources, keep_default)
    processor.scene_extractor.fasttext = fasttext
    return processor


def load_model(model: Checkpoint = None, **config: Any) -> EKTVQAModel:
    had_bar = logging.is_progress_bar_enabled()
    if os.path.isdir(_located(model)):  # nothing to download, and over in a blink
        logging.disable_progress_bar()
    try:
        found: Any = EKTVQAModel.from_pretrained(
            _located(model), use_safetensors=True, output_loading_info=True, **config
        )
    except InputError:
        raise
    except (OSError, ValueError, RuntimeError, SafetensorError) as error:
        raise _unreadable(model, error) from None
    finally:
        if had_bar:
            logging.enable_progress_bar()
    loaded, report = found
    if report["missing_keys"]:
        raise InputError(
            f"{model}: the checkpoint lacks weights, such as {min(report['missing_keys'])}"
        )
    return loaded


def _located(model: Checkpoint) -> str:
    name = os.fspath(CHECKPOINT if model in (None, "bundled") else model)
    could_be_hub_id = name.count("/") == 1 and name[0] not in "./~"
    if not os.path.isdir(name) and not could_be_hub_id:
        raise InputError(f"{name}: no such checkpoint folder (a Hub id looks like org/name)")
    return name


def _unreadable(model: Checkpoint, error: Exception) -> InputError:
    cause = first_line(error)
    return InputError(
        f"{model or CHECKPOINT}: the checkpoint is missing, damaged or cut short: {cause}"
    )
