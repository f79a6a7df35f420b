"""Model-written wordings of questions about position and size."""

from random import Random

_ASKS = {
    "word": "what word is|what is the word|which word is|what word is written|what word appears"
    "|what is the word printed|what word can be seen",
    "text": "what is written|what does it say|what text is|what is the text|what is printed"
    "|what does the sign say|what does the text say|what can be read",
    "number": "what number is|what is the number|which number is|what number is written"
    "|what number is shown",
}
_PLACES = {
    "left": "on the left|on the far left|furthest to the left|on the left side|to the left",
    "right": "on the right|on the far right|furthest to the right|on the right side|to the right",
    "top": "at the top|at the very top|on top|on the top|in the upper part",
    "bottom": "at the bottom|at the very bottom|on the bottom|in the lower part",
    "middle": "in the middle|in the center|at the centre",
    "largest": "in the largest letters|in the biggest font|in big letters|in large print",
    "smallest": "in the smallest letters|in the smallest font|in small letters|in small print",
    "above": "above {}|over {}|just above {}|directly above {}|on top of {}",
    "below": "below {}|under {}|underneath {}|beneath {}|directly below {}|right under {}",
    "before": "before {}|to the left of {}|left of {}|just before {}|in front of {}",
    "after": "after {}|to the right of {}|right after {}|following {}",
}
_ADJECTIVES = {
    "left": "leftmost|left",
    "right": "rightmost|right",
    "top": "top|topmost|uppermost",
    "bottom": "bottom|bottommost",
    "middle": "middle|central",
    "largest": "largest|biggest|large|big|most prominent",
    "smallest": "smallest|tiniest|small",
    "first": "first|first|1st|very first",
    "second": "second|second|2nd",
    "third": "third|third|3rd",
    "last": "last|last|final",
}
_ENDINGS = "||| in the image| in this photo| on the sign| in the picture| shown| on the label"


def wording(unit: str, place: str, anchor: str, rng: Random) -> str:
    """A question for the word, text or number at a place, which may refer to an anchor."""

    def pick(choices: str) -> str:
        return rng.choice(choices.split("|"))

    if place.endswith(" of"):
        question = f"what is the {place.split()[0]} word {pick('of|on|in')} the {anchor} "
        question += pick("line|row")
    elif " " in place:
        vertical, side = place.split()
        vertical = pick("top|upper" if vertical == "top" else "bottom|bottom|lower")
        question = f"{pick(_ASKS[unit])} {pick('in|at|on')} the {vertical} {side}"
        question += pick("| corner| corner| hand corner| corner of the image| of the photo")
    elif place in _ADJECTIVES and (place not in _PLACES or rng.random() < 0.4):
        noun = pick("text|line|writing" if place in _PLACES else "line|line of text|row")
        subject = f"the {pick(_ADJECTIVES[place])} {noun if unit == 'text' else unit}"
        subject += pick(_ENDINGS)
        asks = "what is {}|what's {}" + ("|what does {} say" if unit == "text" else "|what is {}")
        question = pick(asks).format(subject)
    else:
        named = pick('{}|{}|"{}"' + ("|the word {}" if anchor.isalpha() else "")).format(anchor)
        question = f"{pick(_ASKS[unit])} {pick(_PLACES[place]).format(named)}"
        if question.endswith(("the top", "the bottom", "side", "middle", "center", "part")):
            question += pick("|| of the image| of the photo| of the picture| of the sign")
    question += pick("?|?|?|?|")
    return question.lower() if rng.random() < 0.5 else question[0].upper() + question[1:]
