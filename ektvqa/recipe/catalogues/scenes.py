"""The words of a made-up photo."""

import string
from collections.abc import Sequence
from random import Random

Scenes = Sequence[Sequence[str]]

_LOOKALIKES = ["o0", "oc", "oa", "ce", "il", "l1", "it", "s5", "b8", "bh", "nm", "nh", "uv", "vy"]
_LOOKALIKES += ["g9", "gq", "z2", "ef", "rn", "do", "pr", "kx"]
_WORD_COUNT_WEIGHTS = (9, 11, 13, 14, 13, 11, 9, 7, 5, 4, 4)  # of 0 to 10 other words
_SHORTEST_MISREAD = 5  # a shorter name with a wrong letter is another word


def misread(word: str, rng: Random) -> str:
    """The word with one wrong, missing or extra letter; unchanged if it has no letter."""
    places = [place for place, character in enumerate(word) if character.isalpha()]
    if not places:
        return word
    slip = rng.choice(["wrong", "wrong", "missing", "missing", "extra"])
    if slip == "missing" and len(places) > 1:
        # Glare and cropping take the ends of a word most often.
        place = rng.choice([places[0], places[-1], rng.choice(places), rng.choice(places)])
        return word[:place] + word[place + 1 :]
    place = rng.choice(places)
    old = word[place].lower()
    alike = [pair.replace(old, "") for pair in _LOOKALIKES if old in pair]
    any_other = string.ascii_lowercase.replace(old, "")
    new = rng.choice(alike if alike and rng.random() < 0.6 else any_other)
    new = new.upper() if word[place].isupper() else new
    return word[:place] + new + word[place + (slip != "extra") :]


def damaged(name: str, rng: Random) -> str:
    """The name misread, run together or split. Short names and codes stay as they are."""
    words = name.split()
    roll = rng.random()
    if len(words) > 1 and roll < 0.3:
        return "".join(words)
    place = max(range(len(words)), key=lambda index: sum(map(str.isalpha, words[index])))
    word = words[place]
    if sum(map(str.isalpha, name)) < _SHORTEST_MISREAD or len(word) < 4:
        return name
    if roll > 0.85 and word.isalpha():
        cut = rng.randint(2, len(word) - 2)
        words[place] = f"{word[:cut]} {word[cut:]}"
    else:
        words[place] = misread(word, rng)
    return " ".join(words)


def as_printed(name: str, rng: Random) -> str:
    return rng.choices([name.upper(), name, name.lower()], [50, 42, 8])[0]


def as_read(name: str, rng: Random, misread_rate: float) -> str:
    return as_printed(damaged(name, rng) if rng.random() < misread_rate else name, rng)


def other_words(scenes: Scenes, rng: Random) -> list[str]:
    """A run of words from a real photo."""
    count = rng.choices(range(11), _WORD_COUNT_WEIGHTS)[0]
    scene = max(rng.choice(scenes), rng.choice(scenes), key=len)
    start = rng.randint(0, max(0, len(scene) - count))
    return [word for token in scene[start : start + count] for word in token.split()]


def scatter(phrases: Sequence[str], words: Sequence[str], rng: Random) -> list[str]:
    """The phrases, each unbroken, at random places among the words."""
    pieces = list(words)
    for phrase in phrases:
        pieces.insert(rng.randint(0, len(pieces)), phrase)
    return [word for piece in pieces for word in piece.split()]


def scene_with(name: str, scenes: Scenes, rng: Random, misread_rate: float) -> list[str]:
    """The name among up to ten words of a real photo."""
    return scatter([as_read(name, rng, misread_rate)], other_words(scenes, rng), rng)
