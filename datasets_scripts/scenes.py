"""Scenes for many questions: each photo is read once, by several processes, and kept on disk."""

import hashlib
import json
import multiprocessing
import os
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from modeling_ektvqa.entities import Entity, KnowledgeSource
from modeling_ektvqa.errors import InputError
from modeling_ektvqa.extraction import SceneExtractor
from modeling_ektvqa.regions import REGION_ARRAYS, Regions, load_regions
from modeling_ektvqa.scene import Reading, Scene
from modeling_ektvqa.settings import PRECOMPUTED

from .question_file import Question

_ROWS_PER_CHUNK = 1024
_PHOTO_COST = 16  # in rows of given words
_LEAST_PHOTOS_FOR_WORKERS = 16


@dataclass
class SceneMiner:
    extractor: SceneExtractor
    cache: Path  # what was read and seen in each photo; a killed run finds it again
    regions_folder: Path | None = None
    # Makes a row's `given_entities` a source that goes ahead of the others.
    given_source: Callable[[Sequence[Entity]], KnowledgeSource] | None = None

    def scenes(
        self, questions: Iterable[Question], workers: int = 1
    ) -> Iterator[list[tuple[Question, Scene | InputError]]]:
        """Chunks of questions with their scenes, in order. A bad photo gives its error."""
        pool = None
        try:
            for chunk in _chunks(questions):
                distinct = {_scene_key(question): question for question in chunk}
                jobs = list(distinct.values())
                photos = sum(map(self._needs_photo, jobs))
                if pool is None and workers > 1 and photos >= _LEAST_PHOTOS_FOR_WORKERS:
                    pool = self._start_workers(workers)
                observed = (
                    pool.map(_observe_in_worker, jobs)
                    if pool and photos
                    else map(self.observe, jobs)
                )
                found = dict(zip(distinct, observed, strict=True))
                good = {key: scene for key, scene in found.items() if isinstance(scene, Scene)}
                found.update(zip(good, self.extractor.embed(list(good.values())), strict=True))
                yield [(question, found[_scene_key(question)]) for question in chunk]
        finally:
            if pool is not None:
                pool.shutdown(cancel_futures=True)

    def observe(self, question: Question) -> Scene | InputError:
        reading, regions = question.reading, None
        try:
            if self.extractor.extractors.detector == PRECOMPUTED:
                regions = load_regions(self._regions_file(question))
            if self._needs_photo(question):
                reading, seen = self._perceive(question)
                regions = regions or seen
            reading, regions = self.extractor.perceive(None, reading, regions)
        except InputError as error:
            return error
        given = question.given_entities
        first_source = self.given_source(given) if self.given_source and given else None
        return self.extractor.link(reading, regions, question.image_classes, given, first_source)

    def _needs_photo(self, question: Question) -> bool:
        return question.image is not None and (question.reading is None or self.extractor.looks)

    def _perceive(self, question: Question) -> tuple[Reading, Regions | None]:
        photo = str(question.image)
        try:
            status = os.stat(photo)
        except OSError as error:
            raise InputError(f"{photo}: {error.strerror}") from None
        extractors = self.extractor.extractors
        key = (photo, status.st_size, status.st_mtime_ns, question.reading, extractors)
        file = self.cache / f"{hashlib.sha256(repr(key).encode()).hexdigest()}.npz"
        if file.exists():
            return _load(file)
        reading, regions = self.extractor.read_and_look(photo, question.reading)
        _save(file, reading, regions)
        return reading, regions

    def _regions_file(self, question: Question) -> Path:
        if self.regions_folder is None:
            raise InputError("this model takes precomputed region features: give --regions FOLDER")
        stem = Path(question.image).stem if question.image else ""
        for name in filter(None, (Path(question.image_id).name, stem)):
            for suffix in (".safetensors", ".npz"):
                if (file := self.regions_folder / f"{name}{suffix}").is_file():
                    return file
        raise InputError(f"{self.regions_folder} has no features for image {question.image_id!r}")

    def _start_workers(self, workers: int) -> ProcessPoolExecutor:
        context = multiprocessing.get_context("spawn")
        return ProcessPoolExecutor(workers, context, _start_worker, (self, workers))


_worker_miner: SceneMiner


def _start_worker(miner: SceneMiner, workers: int) -> None:
    global _worker_miner
    _worker_miner = miner
    miner.extractor.threads = max((os.cpu_count() or 1) // workers, 1)
    os.environ["OMP_NUM_THREADS"] = str(miner.extractor.threads)
    end_with_parent()


def end_with_parent() -> None:
    """A pool's workers would otherwise outlive a parent that is killed."""

    def wait() -> None:
        if (parent := multiprocessing.parent_process()) is not None:
            parent.join()
            os._exit(1)

    threading.Thread(target=wait, daemon=True).start()


def _observe_in_worker(question: Question) -> Scene | InputError:
    return _worker_miner.observe(question)


def _scene_key(q: Question) -> tuple[object, ...]:
    return q.image, q.image_id, q.reading, q.image_classes, q.given_entities


def _chunks(questions: Iterable[Question]) -> Iterator[list[Question]]:
    chunk, cost = [], 0
    for question in questions:
        chunk.append(question)
        cost += _PHOTO_COST if question.image else 1
        if cost >= _ROWS_PER_CHUNK:
            yield chunk
            chunk, cost = [], 0
    if chunk:
        yield chunk


def _save(file: Path, reading: Reading, regions: Regions | None) -> None:
    texts = json.dumps([reading.words, reading.boxes, regions and regions.labels])
    arrays = {name: getattr(regions, name) for name in REGION_ARRAYS if regions}
    file.parent.mkdir(parents=True, exist_ok=True)
    partial = file.with_suffix(f".{os.getpid()}.npz")
    np.savez(partial, texts=np.frombuffer(texts.encode(), np.uint8), **arrays)
    partial.replace(file)


def _load(file: Path) -> tuple[Reading, Regions | None]:
    with np.load(file) as arrays:
        words, boxes, labels = json.loads(arrays["texts"].tobytes())
        reading = Reading(tuple(words), None if boxes is None else tuple(map(tuple, boxes)))
        if labels is None:
            return reading, None
        return reading, Regions(labels=tuple(labels), **{n: arrays[n] for n in REGION_ARRAYS})
