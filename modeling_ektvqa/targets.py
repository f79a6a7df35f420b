"""Training targets: the vocabulary words and choices that spell an answer, step by step."""

import random
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from .choices import Choice, Kind
from .entities import name_key
from .spelling import m4c_words, plain_words

BEGIN, END = 0, 1
MARKERS = ("<begin>", "<end>")

Words = tuple[str, ...]

_LONGEST_SPAN = 10
_M4C_PATHS_PER_ANSWER = 20
# What a choice is worth if it differs only in marks and spaces, or is a misreading of the answer.
_LOOSE_WEIGHT = 0.3
_MISREAD_WEIGHT = 0.15
_LEAST_SIMILARITY = 0.6


class Option(NamedTuple):
    output: int  # a vocabulary word, or the vocabulary's size plus a choice
    end: int  # how many of the answer's words are done after it
    weight: float = 1.0


class Targets(NamedTuple):
    path: list[int]  # what the decoder is fed
    right: list[dict[int, float]]  # for each step, the right outputs and their worth


def soft_score(votes: int, answers: int) -> float:
    """VQA accuracy of an answer with these votes, as if the answers were repeated to ten."""
    return min(1.0, 0.3 * votes * 10 / answers)


class AnswerMatcher:
    def __init__(self, vocabulary: Sequence[str], lenient: bool, max_steps: int):
        self.words_of: Callable[[str], Words] = plain_words if lenient else m4c_words
        self.lenient = lenient
        self.max_steps = max_steps
        self.size = len(vocabulary)
        entries = list(enumerate(vocabulary))[len(MARKERS) :]
        self.vocabulary = {self.words_of(entry): index for index, entry in reversed(entries)}

    def targets(
        self, answers: Sequence[str], choices: Sequence[Choice], rng: random.Random
    ) -> Targets:
        """No steps if no answer can be produced."""
        votes = Counter(filter(None, map(self.words_of, answers)))
        options = {words: self.options(words, choices) for words in votes}
        matched = {words: found for words, found in options.items() if found[0]}
        if not matched:
            return Targets([], [])
        scores = {words: soft_score(votes[words], len(answers)) for words in matched}
        first: dict[int, float] = {}
        for words, found in matched.items():
            for output, _, weight in found[0]:
                first[output] = max(first.get(output, 0.0), weight * scores[words])
        if self.lenient:
            [words] = rng.choices(list(matched), [votes[words] for words in matched])
            path, right = self._summed_steps(matched[words], choices, rng)
        else:
            pool = [p for words, found in matched.items() for p in _paths(found) * votes[words]]
            path = rng.choice(pool)
            right = [{output: 1.0} for output in path]
        steps = self.max_steps
        return Targets([*path, END][:steps], [first, *right[1:], {END: 1.0}][:steps])

    def options(self, words: Words, choices: Sequence[Choice]) -> list[list[Option]]:
        """For each place in an answer, the outputs from which its end can be reached."""
        exact = _grouped((self.words_of(c.text) for c in choices), self.size)
        loose = _grouped((name_key(c.text) for c in choices), self.size) if self.lenient else {}
        read = [name_key(c.text) for c in choices if c.kind == Kind.READ] if self.lenient else []
        found: list[list[Option]] = [[] for _ in words]
        for start in reversed(range(len(words))):
            ends = {*range(start + 1, min(start + _LONGEST_SPAN, len(words))), len(words)}
            for end in sorted(end for end in ends if end == len(words) or found[end]):
                span = words[start:end]
                weights = dict.fromkeys(exact.get(span, ()), 1.0)
                if self.lenient and (key := name_key("".join(span))):
                    weights = {**dict.fromkeys(loose.get(key, ()), _LOOSE_WEIGHT), **weights}
                    is_whole = len(span) in (1, len(words))
                    if not weights and is_whole and (len(key) > 3 or span not in self.vocabulary):
                        weights = self._misreadings(key, read)
                if span in self.vocabulary:
                    weights = {self.vocabulary[span]: 1.0, **weights}
                found[start] += [Option(output, end, weight) for output, weight in weights.items()]
        return found

    def _misreadings(self, key: str, read: list[str]) -> dict[int, float]:
        near = process.extract(
            key, read, scorer=Levenshtein.normalized_similarity, score_cutoff=_LEAST_SIMILARITY
        )
        return {self.size + index: _MISREAD_WEIGHT * similarity for _, similarity, index in near}

    def _summed_steps(
        self, options: list[list[Option]], choices: Sequence[Choice], rng: random.Random
    ) -> tuple[list[int], list[dict[int, float]]]:
        path, right = [], []
        place, last_word = 0, -1
        while place < len(options):
            here = options[place]
            # Decoding prefers a copy to the same text from the vocabulary, so training does too.
            copies = [o for o in here if o.output >= self.size and o.weight == 1]
            next_words = [o for o in copies if choices[o.output - self.size].start == last_word]
            taken = rng.choice(next_words or copies or here)
            path.append(taken.output)
            right.append({o.output: o.weight for o in sorted(here, key=lambda o: o.weight)})
            place = taken.end
            last_word = choices[taken.output - self.size].end if taken.output >= self.size else -1
        return path, right


def _grouped(keys: Iterable[object], first: int) -> dict[object, list[int]]:
    groups: dict[object, list[int]] = {}
    for output, key in enumerate(keys, first):
        groups.setdefault(key, []).append(output)
    return groups


def _paths(options: list[list[Option]]) -> list[list[int]]:
    """M4C's first twenty ways to spell an answer."""
    rests: list[list[list[int]]] = [[] for _ in options] + [[[]]]
    for place in reversed(range(len(options))):
        every = [[o.output, *rest] for o in options[place] for rest in rests[o.end]]
        rests[place] = every[:_M4C_PATHS_PER_ANSWER]
    return rests[0]


def build_vocabulary(answers: Iterable[Sequence[str]], size: int, lenient: bool) -> list[str]:
    """The markers, then the commonest answer words. If lenient, common whole answers count too."""
    words_of = plain_words if lenient else m4c_words
    counts: Counter[str] = Counter()
    phrases: Counter[str] = Counter()
    for references in answers:
        for words in dict.fromkeys(map(words_of, references)):
            counts.update(words)
            if lenient and len(words) > 1 and not any(map(str.isdigit, "".join(words))):
                phrases[" ".join(words)] += 1
    counts.update({phrase: count for phrase, count in phrases.items() if count >= 5})
    ranked = sorted(counts, key=lambda entry: (-counts[entry], entry))
    return [*MARKERS, *(entry for entry in ranked if entry not in MARKERS)][:size]
