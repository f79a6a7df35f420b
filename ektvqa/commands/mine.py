"""`ektvqa mine`."""

from argparse import Namespace
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from datasets_scripts import builders
from modeling_ektvqa.errors import InputError
from modeling_ektvqa.settings import Extractors

from .. import mining
from ..options import report
from ..presets import PRESETS


def mine(arguments: Namespace) -> int:
    mined = mining.mine(
        _builder(arguments),
        arguments.output,
        _extractors(arguments),
        arguments.knowledge,
        fasttext=arguments.fasttext,
        regions=arguments.regions,
        link_given=arguments.link_given_entities,
        workers=arguments.workers,
    )
    for error in mined.errors:
        report(error)
    sizes = ", ".join(f"{size:,} {split}" for split, size in mined.sizes.items())
    print(f"Mined {sizes} questions into {arguments.output}")
    return int(bool(mined.errors))


def _builder(arguments: Namespace) -> Callable[..., builders.MiningBuilder]:
    files = {split: getattr(arguments, split) for split in ("train", "validation", "test")}
    is_official = bool(arguments.textvqa or arguments.stvqa or arguments.textkvqa)
    if is_official == any(files.values()):
        raise InputError("give either --train and --validation files, or one official folder")
    ocr = arguments.ocr
    if arguments.textvqa:
        return partial(builders.TextVQABuilder, arguments.textvqa, ocr=ocr)
    if arguments.stvqa:
        return partial(builders.STVQABuilder, arguments.stvqa, task=arguments.task, ocr=ocr)
    if arguments.textkvqa:
        split_by = arguments.split_by
        return partial(builders.TextKVQABuilder, arguments.textkvqa, split_by=split_by, ocr=ocr)
    if ocr:
        raise InputError("--ocr is for official folders; a question file takes ocr_tokens")
    return partial(builders.QuestionFileBuilder, files)


def _extractors(arguments: Namespace) -> Extractors:
    extractors = PRESETS[arguments.preset].extractors
    if arguments.model:
        from ..loading import load_processor

        extractors = load_processor(arguments.model).extractors
    if arguments.detector:
        detector = None if arguments.detector.lower() == "none" else arguments.detector
        extractors = replace(extractors, detector=detector)
    return replace(
        extractors, knowledge_encoder=arguments.knowledge_encoder or extractors.knowledge_encoder
    )
