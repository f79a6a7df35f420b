"""Give real questions a simulated reading with boxes."""

import re
from collections.abc import Container, Sequence
from dataclasses import replace
from random import Random

from sklearn import config_context
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.neighbors import NearestNeighbors

from modeling_ektvqa.entities import name_key

from .compose import Script, compose
from .cues import Cues, read_cues
from .words import Row, case_of, cleaned, in_case, random_case, split_around

MAX_WORDS = 20
_NEIGHBOURS = 25
_YES_NO = ("yes", "no")
_NO_ANSWER = re.compile(r"unanswerable|does not require reading|not a question|no text|^\W*$")
# Answers to these are mostly seen or counted, so only a reading shows that they are printed.
_SEEN = re.compile(r"what time|time (is|does)|the time|what colou?r|colou?r (is|of|are)|how many")


def laid_out(rows: Sequence[Row], known_words: Container[str], rng: Random) -> list[Row]:
    """TextVQA rows as a good OCR would have read them."""
    phrases = _phrases(rows)
    results = []
    for row in rows:
        answer, question = _answer(row), row["question"]
        is_yes_no = answer in _YES_NO
        if _NO_ANSWER.search(answer) or (is_yes_no and rng.random() > 1 / 3):
            continue
        read = {name_key(word): word for word in reversed(row["ocr_tokens"])}
        printed = [] if is_yes_no else answer.split()
        if _SEEN.search(question) and not all(name_key(word) in read for word in printed):
            continue
        if len(printed) > MAX_WORDS - 5:
            continue
        words = cleaned(row, known_words, rng)
        cues = Cues() if is_yes_no else read_cues(question, read)
        cues = cues if _apart_from(cues.anchor, printed) else Cues(prominent=cues.prominent)
        words = [word for word in words if name_key(word) not in map(name_key, cues.anchor)]
        before, after = split_around(words, " ".join(printed), rng)
        room = MAX_WORDS - len(printed)
        if not is_yes_no:
            room = min(room, rng.choice([3, 6, 10, room, room]))
        before, after = _trimmed(before, after, room, question, rng)
        script = Script(printed, before, after, signature=_signature(phrases, rng))
        if not is_yes_no and rng.random() < 0.2:
            script.phrases = _unrelated(phrases, printed, rng)
        if row.get("ocr_source") == "rosetta":
            cues = _restore_case(script, cues, read, rng)
        if printed or before or after:
            results.append(_finished(row, answer, compose(script, cues, rng)))
    return results


def staged(
    rows: Sequence[Row],
    scenes: Sequence[Row],
    street_words: Sequence[Sequence[str]],
    known_words: Container[str],
    rng: Random,
    passes: int = 1,
) -> list[Row]:
    """Rows without a reading, each set among the words of a scene with a similar question."""
    scenes = [scene for scene in scenes if scene["ocr_tokens"]]
    phrases = _phrases(rows) + _phrases(scenes)
    neighbours = _similar_questions(rows, scenes)
    results = []
    for row, similar in list(zip(rows, neighbours, strict=True)) * passes:
        answer = _answer(row)
        printed = answer.split()
        if answer.lower() in _YES_NO or _NO_ANSWER.search(answer) or len(printed) > MAX_WORDS - 5:
            continue
        cues = read_cues(row["question"])
        cues = cues if _apart_from(cues.anchor, printed) else Cues(prominent=cues.prominent)
        scene = scenes[rng.choice(similar)]
        # The answer takes the place of the scene's own, which would be just as right.
        before, after = split_around(cleaned(scene, known_words, rng), _answer(scene), rng)
        if street_words and rng.random() < 0.2:
            after += " ".join(rng.choice(street_words)).split()
        taken = " ".join([*row["answers"], *cues.anchor, *cues.quoted])
        before, after = (sum(split_around(side, taken, rng), []) for side in (before, after))
        room = rng.choice([0, 1, 2, 2, 3, 3, 4, 5, 6, 8, 10, 12])
        before, after = _trimmed(before, after, room, row["question"], rng)
        script = Script(printed, before, after, signature=_signature(phrases, rng))
        if room and rng.random() < 0.35:
            script.phrases = _unrelated(phrases, printed, rng)
        quoted = [word for word in cues.quoted if _apart_from([word], printed)]
        if quoted and rng.random() < 0.85:
            if rng.random() < 0.5:
                script.before += quoted
            else:
                script.after[:0] = quoted
        results.append(_finished(row, answer, compose(script, cues, rng)))
    return results


def _answer(row: Row) -> str:
    return " ".join(row["answers"][0].split())


def _finished(row: Row, answer: str, reading: Row) -> Row:
    source = {"image_id": row["image_id"]} if "image_id" in row else {}
    return {"question": row["question"], "answers": [answer], **reading, **source}


def _apart_from(words: Sequence[str], others: Sequence[str]) -> bool:
    return set(map(name_key, words)).isdisjoint(map(name_key, others))


def _phrases(rows: Sequence[Row]) -> list[str]:
    """Answers to other questions: distractors as clean and coherent as the answer itself."""
    return [
        answer
        for answer in map(_answer, rows)
        if answer.lower() not in _YES_NO
        and not _NO_ANSWER.search(answer)
        and len(answer.split()) <= 4
    ]


def _unrelated(phrases: Sequence[str], answer: Sequence[str], rng: Random) -> list[list[str]]:
    words = rng.choice(phrases).split()
    return [words] if _apart_from(words, answer) else []


def _signature(phrases: Sequence[str], rng: Random) -> str:
    names = (name for name in rng.choices(phrases, k=8) if re.fullmatch(r"(?i)[a-z]+ [a-z]+", name))
    return next(names, "studio").title()


def _trimmed(
    before: list[str], after: list[str], room: int, question: str, rng: Random
) -> tuple[list[str], list[str]]:
    """At most `room` words: those that the question names, then those nearest the answer."""
    named = {name_key(word) for word in question.split() if len(word) > 3}
    words = before + after
    centre = len(before) - 0.5 + rng.uniform(-room, room) / 3
    ranked = sorted(
        range(len(words)), key=lambda i: (name_key(words[i]) not in named, abs(i - centre))
    )
    kept = sorted(ranked[:room])
    return [words[i] for i in kept if i < len(before)], [words[i] for i in kept if i >= len(before)]


def _restore_case(script: Script, cues: Cues, read: dict[str, str], rng: Random) -> Cues:
    """Spell the words that come from the question or answer as they were read, or alike."""
    models = [read[name_key(word)] for word in script.answer if name_key(word) in read]
    models = [word for word in models or script.before + script.after if word.isalpha()]
    case = case_of(rng.choice(models)) if models else random_case(rng)

    def spelt(word: str) -> str:
        seen = read.get(name_key(word), "")
        return seen if word.lower() in seen.lower() else in_case(word, case)

    script.keep_case = True
    script.answer = [spelt(word) for word in script.answer]
    script.phrases = [[in_case(word, case) for word in phrase] for phrase in script.phrases]
    return replace(cues, anchor=tuple(map(spelt, cues.anchor)))


def _similar_questions(rows: Sequence[Row], scenes: Sequence[Row]) -> list[list[int]]:
    vectorizer = TfidfVectorizer(sublinear_tf=True)
    index = NearestNeighbors(n_neighbors=min(_NEIGHBOURS, len(scenes)), metric="cosine")
    index.fit(vectorizer.fit_transform(scene["question"] for scene in scenes))
    queries = vectorizer.transform(row["question"] for row in rows)
    with config_context(working_memory=128):
        return index.kneighbors(queries, return_distance=False).tolist()
