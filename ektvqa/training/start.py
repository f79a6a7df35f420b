"""`train.py`: from the command line to a trained checkpoint."""

import argparse
from collections.abc import Sequence
from dataclasses import fields, replace

import torch
from accelerate import Accelerator
from accelerate.state import AcceleratorState
from accelerate.tracking import get_available_trackers
from accelerate.utils import DistributedDataParallelKwargs
from transformers.utils import logging

from datasets_scripts.mined_folder import Mined, join_mined, open_mined
from modeling_ektvqa.configuration_ektvqa import EKTVQAConfig
from modeling_ektvqa.errors import InputError
from modeling_ektvqa.modeling_ektvqa import EKTVQAModel
from modeling_ektvqa.processing_ektvqa import EKTVQAProcessor
from modeling_ektvqa.targets import MARKERS, build_vocabulary

from ..launching import default_precision, end_processes, keep_freed_memory
from ..loading import load_model, load_processor
from ..presets import PRESETS, VARIANTS
from ..publishing import publish_model
from .arguments import defining_options
from .data import MinedExamples
from .factory import create
from .loop import Training
from .run_folder import check_run, save_options


def train(options: argparse.Namespace) -> None:
    logging.disable_progress_bar()
    keep_freed_memory()
    installed = [str(tracker) for tracker in get_available_trackers()]
    if missing := set(options.report_to) - set(installed):
        raise InputError(f"--report_to {min(missing)}: no such tracker is installed")
    # accelerate keeps its state for the whole process, and an earlier run's precision with it.
    AcceleratorState._reset_state()
    accelerator = Accelerator(
        mixed_precision=options.mixed_precision or default_precision(),
        log_with=options.report_to or None,
        project_dir=options.output_dir / "logs",
        # A batch without photos or knowledge leaves some parts unused.
        kwargs_handlers=[DistributedDataParallelKwargs(find_unused_parameters=True)],
    )
    with accelerator.local_main_process_first():
        mined = join_mined([open_mined(name) for name in options.dataset])
    identity = {**defining_options(options), "data": mined.shards}
    check_run(options.output_dir, identity, options.resume)
    torch.manual_seed(options.seed)
    model, processor = _starting_point(options, mined)
    examples = MinedExamples(mined, "train", processor)
    if not examples:
        raise InputError(f"{mined.name} has no training question with an answer")
    validation = (
        MinedExamples(mined, "validation", processor) if "validation" in mined.splits else None
    )
    accelerator.wait_for_everyone()
    if accelerator.is_local_main_process:
        save_options(options.output_dir, identity)
    accelerator.init_trackers("ektvqa")
    training = Training(accelerator, model, processor, options)
    training.run(examples, validation)
    if accelerator.is_main_process:
        where = f", on {accelerator.num_processes} processes" * (accelerator.num_processes > 1)
        print(f"Step {training.progress.step} is done{where}. The best is in {options.output_dir}")
        if options.push_to_hub is not None:
            name = options.push_to_hub or options.output_dir.resolve().name
            print(publish_model(options.output_dir, name, options.private))
    end_processes(accelerator)


def _starting_point(
    options: argparse.Namespace, mined: Mined
) -> tuple[EKTVQAModel, EKTVQAProcessor]:
    if unknown := options.set.keys() - {field.name for field in fields(EKTVQAConfig)}:
        raise InputError(f"--set {min(unknown)}: EKTVQAConfig has no such value")
    variant = VARIANTS[options.variant or "ektvqa"]
    if options.model:
        if options.text_encoder or options.vocabulary:
            raise InputError("--model keeps its own --text_encoder and --vocabulary")
        processor = load_processor(options.model)
        if options.variant:
            processor.settings = replace(processor.settings, **variant.settings)
        return load_model(options.model, **variant.model, **options.set), processor
    preset = PRESETS[options.preset]
    # Which detector, fastText file and BERT is the miner's choice; how words are linked is not.
    chosen = {
        n: getattr(mined.extractors, n) for n in ("detector", "word_vectors", "knowledge_encoder")
    }
    replace(preset.extractors, **chosen).check_same(mined.extractors, mined.name)
    if options.text_encoder:
        preset = replace(preset, text_encoder=options.text_encoder)
    vocabulary: Sequence[str]
    if options.vocabulary:
        words = options.vocabulary.read_text(encoding="utf-8-sig").splitlines()
        vocabulary = list(dict.fromkeys([*MARKERS, *filter(None, map(str.strip, words))]))
    else:
        answers = (
            mined.splits["train"].data["answers"].to_pylist() if "train" in mined.splits else []
        )
        vocabulary = build_vocabulary(
            answers, preset.vocabulary_size, preset.settings.targets == "summed"
        )
    return create(preset, variant, vocabulary, mined.extractors, mined.widths, options.set)
