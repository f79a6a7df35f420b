"""`ektvqa mine`: question files or official data sets become a folder that training reads."""

import shutil
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from datasets_scripts.builders import MiningBuilder
from datasets_scripts.mined_folder import check_replaceable, write_mined
from datasets_scripts.scenes import SceneMiner
from modeling_ektvqa.extraction import SceneExtractor
from modeling_ektvqa.settings import PRECOMPUTED, Extractors

from .bundled import ordinary_words
from .knowledge.sources import Knowledge, with_starter_pack
from .knowledge.writing import knowledge_in_memory
from .outputs import work_folder


def mine(
    builder: Callable[..., MiningBuilder],
    output: Path,
    extractors: Extractors,
    knowledge: Knowledge = None,
    *,
    fasttext: Path | None = None,
    regions: Path | None = None,
    link_given: bool = False,
    workers: int = 1,
) -> MiningBuilder:
    """`builder` is a builder class with its sources filled in. The result has sizes and errors."""
    check_replaceable(output)
    if regions is not None:
        extractors = replace(extractors, detector=PRECOMPUTED)
    if fasttext is not None:
        from modeling_ektvqa.text_vectors import fasttext_name

        extractors = replace(extractors, word_vectors=fasttext_name(fasttext))
    extractor = SceneExtractor(extractors, with_starter_pack(knowledge), ordinary_words(), fasttext)
    work = work_folder(output)
    given_source = knowledge_in_memory if link_given else None
    miner = SceneMiner(extractor, work / "photos", regions, given_source)
    prepared = builder(miner=miner, workers=workers, cache_dir=str(work / "builder"))
    write_mined(prepared, output, work)
    # After bad photos, the good ones stay read for the run that follows their repair.
    if not prepared.errors:
        shutil.rmtree(work)
    return prepared
