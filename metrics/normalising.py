"""The answer clean-up of TextVQA's evaluation server. Its quirks stay, so that scores compare."""

import re
from functools import lru_cache

_MARKS = ';/[]"{}()=+\\_-><@`!'
_FULL_STOP = re.compile(r"\.(?!\d)")
_MAX_FULL_STOPS = 32
_ARTICLES = frozenset({"a", "an", "the"})
_NUMBERS = "zero one two three four five six seven eight nine ten"
_CONTRACTIONS = """
    ain't aren't can't could've couldn't couldn't've didn't doesn't don't hadn't hadn't've hasn't
    haven't he'd he'd've he's how'd how'll how's isn't it'd it'd've it'll ma'am might've mightn't
    mightn't've must've mustn't needn't not've o'clock oughtn't 'ow's'at shan't she'd've should've
    shouldn't shouldn't've somebody'd've somebody'll somebody's someone'd someone'd've someone'll
    someone's something'd something'd've something'll that's there'd there'd've there're there's
    they'd they'd've they'll they're they've 'twas wasn't we'd've we've weren't what'll what're
    what's what've when's where'd where's where've who'd who'd've who'll who's who've why'll why're
    why's won't would've wouldn't wouldn't've y'all y'all'd've y'all'll you'd you'd've you'll
    you're you've
"""
_SPELLINGS = {
    **{word: str(number) for number, word in enumerate(_NUMBERS.split())},
    "none": "0",
    # A contraction that lacks one apostrophe gets it back.
    **{
        word[:place] + word[place + 1 :]: word
        for word in _CONTRACTIONS.split()
        for place, character in enumerate(word)
        if character == "'"
    },
    "somebody'd": "somebodyd",  # the server has this one the wrong way round
}


@lru_cache(maxsize=1 << 16)
def normalise_answer(answer: str) -> str:
    """Lower case, without articles and most punctuation, with digits for small numbers."""
    text = answer.lower().replace(",", "").replace("?", "").replace("'s", " 's")
    text = spaced = text.replace("\n", " ").replace("\t", " ").strip()
    for mark in _MARKS:
        if mark in spaced:
            touches_space = f"{mark} " in spaced or f" {mark}" in spaced
            text = text.replace(mark, "" if touches_space else " ")
    words = _FULL_STOP.sub("", text, count=_MAX_FULL_STOPS).split()
    return " ".join(_SPELLINGS.get(word, word) for word in words if word not in _ARTICLES)
