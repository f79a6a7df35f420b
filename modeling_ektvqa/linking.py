"""Knowledge extraction (sections 3.2.1, 4.1.2 and 4.3.3): from words to candidate meanings."""

import re
from collections.abc import Container, Iterable, Sequence
from dataclasses import replace

from rapidfuzz import fuzz
from rapidfuzz.distance import Levenshtein

from .entities import MAX_CANDIDATES, Entity, KnowledgeSource, fold, name_key, name_keys
from .limits import REMEMBERED_TEXTS
from .scene import Candidate, Mention
from .spelling import FUNCTION_WORDS


class Linker:
    """Looks up words and runs of neighbouring words. Earlier sources go ahead of later ones.

    Given a `dictionary` of ordinary words, it also links misread names.
    """

    def __init__(
        self,
        sources: Sequence[KnowledgeSource],
        dictionary: Container[str] | None = None,
        longest_run: int = 4,
    ):
        self.sources = list(sources)
        self.dictionary = dictionary
        self.longest_run = longest_run
        self._remembered: dict[str, tuple[Candidate, ...]] = {}

    def link(self, words: Sequence[str]) -> tuple[Mention, ...]:
        if not self.sources:
            return ()
        has_key = [bool(name_key(word)) for word in words]
        runs = {
            (start, end): " ".join(words[start:end])
            for start in range(len(words))
            if has_key[start]
            for end in range(start + 1, min(start + self.longest_run, len(words)) + 1)
            if has_key[end - 1]
        }
        found = self.lookup(runs.values())
        mentions = [Mention(*run, found[text]) for run, text in runs.items() if found[text]]
        return _without_needless_repairs(mentions)

    def lookup(self, texts: Iterable[str]) -> dict[str, tuple[Candidate, ...]]:
        """Up to four distinct candidates for each text."""
        if len(self._remembered) > REMEMBERED_TEXTS:
            self._remembered = {}
        remembered = self._remembered
        wanted = dict.fromkeys(texts)
        new = [text for text in wanted if text not in remembered]
        found = self._search(new) if new else {}
        for text in new:
            remembered[text] = _distinct(found[text]) if text in found else ()
        return {text: remembered[text] for text in wanted}

    def _search(self, texts: list[str]) -> dict[str, list[Candidate]]:
        found: dict[str, list[Candidate]] = {}
        doubtful = []
        if self.dictionary is not None:
            odd = {word for word in set(" ".join(texts).split()) if self._is_odd(word)}
            doubtful = [text for text in texts if not odd.isdisjoint(text.split())]
        for source in self.sources:
            hits = {
                text: [Candidate(entity) for entity in entities if _mentions(entity, text)]
                for text, entities in source.search(texts).items()
            }
            doubtful = [text for text in doubtful if not hits.get(text)]
            for text, entities in source.search_misread(doubtful).items():
                hits[text] = [Candidate(e, True) for e in entities if self._may_misread(e, text)]
            for text, candidates in hits.items():
                earlier = found.setdefault(text, [])
                if any(c.entity.facts and not c.misread for c in earlier):
                    # An earlier source's facts must not have to compete with a later one's.
                    candidates = [
                        c._replace(entity=replace(c.entity, facts=())) for c in candidates
                    ]
                earlier += candidates
        return found

    def _is_odd(self, word: str) -> bool:
        """Whether it is neither an ordinary word nor made of such, as "X-Reality" is."""
        key, ordinary = name_key(word), self.dictionary or ()
        if len(key) < 3 or key.isdigit() or key in ordinary:
            return False
        return any(name_key(part) not in ordinary for part in _JOINTS.split(word) if part)

    def _may_misread(self, entity: Entity, text: str) -> bool:
        """Whether the one edit looks like a misreading, rather than another word or code."""
        key = name_key(text)
        # Nearly any short string is one letter from some name in a large base.
        if len(key) < (3 if entity.facts else 5):
            return False
        for name in name_keys(entity):
            if Levenshtein.distance(key, name, score_cutoff=1) != 1:
                continue
            [edit] = Levenshtein.editops(key, name)
            read = "" if edit.tag == "insert" else key[edit.src_pos]
            meant = "" if edit.tag == "delete" else name[edit.dest_pos]
            start = 0
            for printed in text.split():
                word = name_key(printed)
                if start <= edit.src_pos < start + len(word) + (not read) and self._is_odd(printed):
                    if {read, meant} in _LOOK_ALIKES:
                        return True
                    is_code = sum(map(str.isdigit, word)) > read.isdigit() or meant.isdigit()
                    if not is_code and (meant or not read.isdigit()):
                        return True
                start += len(word)
        return False


_LOOK_ALIKES = [set(pair) for pair in ("0o", "1l", "1i", "5s", "8b", "2z", "6g")]
_JOINTS = re.compile("[-/&+]")


def _mentions(entity: Entity, text: str) -> bool:
    """The filter of section 4.1.2: the text must occur in a name or in the description."""
    key = name_key(text)
    is_filler = len(key) < 2 or key.isdigit() or FUNCTION_WORDS.issuperset(fold(text).split())
    if is_filler and not entity.facts:
        return False
    return any(key in name_key(name) for name in (entity.name, *entity.aliases, entity.description))


def _distinct(candidates: list[Candidate]) -> tuple[Candidate, ...]:
    kept: list[Candidate] = []
    for candidate in candidates:
        if not any(_repeats(candidate.entity, other.entity) for other in kept):
            kept.append(candidate)
            if len(kept) == MAX_CANDIDATES:
                break
    return tuple(kept)


def _repeats(entity: Entity, kept: Entity) -> bool:
    if entity.facts and entity.facts != kept.facts:
        return False
    if name_key(entity.name) != name_key(kept.name):
        return False
    if not entity.description or (entity.id.startswith("Q") and entity.id == kept.id):
        return True
    return fuzz.token_set_ratio(fold(entity.description), fold(kept.description)) >= 90


def _without_needless_repairs(mentions: list[Mention]) -> tuple[Mention, ...]:
    """ "Nokia N" is one letter from Nokia, but the word before it already says so exactly."""
    exact = {
        (position, candidate.entity.name)
        for start, end, candidates in mentions
        for candidate in candidates
        if not candidate.misread
        for position in range(start, end)
    }
    kept = []
    for start, end, candidates in mentions:
        needed = tuple(
            c
            for c in candidates
            if not c.misread or exact.isdisjoint((p, c.entity.name) for p in range(start, end))
        )
        if needed:
            kept.append(Mention(start, end, needed))
    return tuple(kept)
