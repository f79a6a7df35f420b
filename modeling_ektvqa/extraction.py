"""Read, look and link: from a photo to a scene. Mining and answering both run this."""

from __future__ import annotations

import hashlib
import os
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from .entities import Entity, KnowledgeSource
from .errors import InputError
from .linking import Linker
from .scene import Reading, Scene
from .settings import PRECOMPUTED, WORD_PIECES, Extractors
from .stacking import with_names_together

if TYPE_CHECKING:
    from PIL.Image import Image

    from .looking import Detector
    from .reading import Reader
    from .regions import Regions
    from .text_vectors import FastText, SentenceEncoder

    Photo = str | os.PathLike[str] | Image


class SceneExtractor:
    """Each heavy part is loaded when it is first needed."""

    def __init__(
        self,
        extractors: Extractors,
        sources: Sequence[KnowledgeSource],
        dictionary: frozenset[str],
        fasttext: str | os.PathLike[str] | None = None,
        threads: int | None = None,
    ):
        self.extractors = extractors
        self.fasttext = fasttext
        self.threads = threads
        self.dictionary = dictionary
        self.last_read: tuple[object, Reading] = (None, Reading())
        self.use_sources(sources)

    def use_sources(self, sources: Sequence[KnowledgeSource]) -> None:
        self.linker = self._linker(sources)

    def __getstate__(self) -> dict[str, Any]:
        """Worker processes load the heavy parts that they need, and never the text vectors."""
        return {name: value for name, value in self.__dict__.items() if name[0] != "_"}

    @property
    def looks(self) -> bool:
        return self.extractors.detector not in (None, PRECOMPUTED)

    def do_without_photos(self) -> None:
        """Where there are no photos no detector runs, and the record must not name one."""
        if self.looks:
            self.extractors = replace(self.extractors, detector=None)

    def perceive(
        self, photo: Photo | None, reading: Reading | None = None, regions: Regions | None = None
    ) -> tuple[Reading, Regions | None]:
        """The words and regions of a photo. Whatever is passed in is not extracted again."""
        if photo is not None and (reading is None or (regions is None and self.looks)):
            reading, seen = self.read_and_look(photo, reading, look=regions is None)
            regions = regions or seen
        if reading is None:
            raise InputError("give an image or ocr_tokens")
        if regions is None and self.extractors.detector == PRECOMPUTED:
            raise InputError("this model takes precomputed region features, and none were given")
        if regions is not None and len(regions.word_features) != len(reading.words):
            counts = f"{len(regions.word_features)} word features for {len(reading.words)} words"
            raise InputError(f"the regions do not fit the words: {counts}")
        return reading, regions if self.extractors.detector else None

    def read_and_look(
        self, photo: Photo, reading: Reading | None, look: bool = True
    ) -> tuple[Reading, Regions | None]:
        from .photos import open_photo

        image = open_photo(photo)
        if reading is None:
            # Questions about one photo tend to come one after another.
            pixels = (image.size, hashlib.sha1(image.tobytes()).digest())
            last, reading = self.last_read
            if last != pixels:
                reading = self._reader.read(image)
                self.last_read = (pixels, reading)
        return reading, self._look(image, reading) if look and self.looks else None

    def link(
        self,
        reading: Reading,
        regions: Regions | None = None,
        labels: Sequence[str] = (),
        given: Sequence[Entity] = (),
        first_source: KnowledgeSource | None = None,
    ) -> Scene:
        """The scene, but for its text vectors."""
        linker = self.linker
        if first_source is not None:
            linker = self._linker([first_source, *linker.sources])
        if self.extractors.links_misreadings and regions is None:
            reading = with_names_together(reading, linker)
        return Scene(
            reading,
            linker.link(reading.words),
            tuple(labels) or (regions.labels if regions else ()),
            tuple(f"{e.name} {column} {value}" for e in given for column, value in e.facts),
            regions,
        )

    def embed(self, scenes: Sequence[Scene]) -> list[Scene]:
        """Add fastText and BERT vectors. Apart from `link`, so that one process holds them."""
        if self.extractors.word_vectors != WORD_PIECES:
            scenes = [replace(s, word_vectors=self._fasttext(s.reading.words)) for s in scenes]
        if self.extractors.knowledge_encoder != WORD_PIECES:
            vectors = self._sentence_encoder([scene.knowledge_texts for scene in scenes])
            scenes = [replace(s, knowledge_vectors=v) for s, v in zip(scenes, vectors, strict=True)]
        return list(scenes)

    def _linker(self, sources: Sequence[KnowledgeSource]) -> Linker:
        dictionary = self.dictionary if self.extractors.links_misreadings else None
        return Linker(sources, dictionary, self.extractors.longest_run)

    def _look(self, image: Image, reading: Reading) -> Regions:
        if reading.boxes is not None or not reading.words:
            return self._detector.look(image, reading.boxes or ())
        regions = self._detector.look(image, [(0, 0, 1, 1)] * len(reading.words))
        # A word without a box has no appearance.
        return replace(regions, word_features=0 * regions.word_features)

    @cached_property
    def _reader(self) -> Reader:
        from .reading import Reader

        return Reader(self.threads)

    @cached_property
    def _detector(self) -> Detector:
        from .looking import Detector

        return Detector(str(self.extractors.detector))

    @cached_property
    def _fasttext(self) -> FastText:
        from .text_vectors import FastText, fasttext_name

        if self.fasttext is None:
            raise InputError("this model was trained on fastText vectors: give --fasttext FILE.bin")
        if fasttext_name(self.fasttext) != self.extractors.word_vectors:
            raise InputError(f"{self.fasttext} is not the fastText file the model was trained on")
        return FastText(self.fasttext)

    @cached_property
    def _sentence_encoder(self) -> SentenceEncoder:
        from .text_vectors import SentenceEncoder

        return SentenceEncoder(self.extractors.knowledge_encoder)
