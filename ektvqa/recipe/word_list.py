"""python -m ektvqa.recipe.word_list: build the bundled list of English words again.

It reads SCOWL and WordNet as Debian's `wamerican`, `wbritish` and `wordnet-base` install them.
"""

import argparse
import json
import re
from collections import Counter
from pathlib import Path

from ..bundled import WORD_LIST
from .wordnet_files import read_fields, read_senses

_NOUN_OR_VERB = {"noun": "1", "verb": "2"}
_MODIFIER = {"adj": "35", "adv": "4"}
# From WordNet's morphy(7): an ending, and what replaces it.
_ENDINGS = "s: es: ies:y ed: ed:e ing: ing:e men:man"


def write_word_list(share: Path, output: Path) -> None:
    lists = (share / "dict" / f"{kind}-english" for kind in ("american", "british"))
    text = "\n".join(path.read_text(encoding="utf-8") for path in lists)
    # Names start with a capital, and are left to the knowledge sources.
    words = set(re.findall(r"^[a-z]{3,}$", text, re.MULTILINE))
    modifiers = _modifiers(words, share / "wordnet")
    notice = (share / "doc" / "wamerican" / "copyright").read_text(encoding="utf-8")
    content = {
        "notice": notice[notice.index("SCOWL") :].splitlines(),
        "words": " ".join(sorted(words - modifiers)),
        "modifiers": " ".join(sorted(modifiers)),
    }
    output.write_text(json.dumps(content, indent=1) + "\n")


def _modifiers(words: set[str], wordnet: Path) -> set[str]:
    """Words that are used as a noun or a verb no more often than otherwise.

    WordNet has no prepositions or conjunctions, so those are among them.
    """
    things, qualities = _uses(wordnet, _NOUN_OR_VERB), _uses(wordnet, _MODIFIER)
    irregular = {
        form: stem
        for part in _NOUN_OR_VERB
        for form, stem, *_ in read_fields(wordnet / f"{part}.exc")
    }
    rules = [rule.split(":") for rule in _ENDINGS.split()]

    def as_thing(word: str) -> int:
        stems = [word.removesuffix(old) + new for old, new in rules if word.endswith(old)]
        return max(things[stem] for stem in (word, irregular.get(word, word), *stems))

    return {word for word in words if as_thing(word) <= qualities[word]}


def _uses(wordnet: Path, parts: dict[str, str]) -> Counter[str]:
    """A word's senses as these parts of speech, plus its uses in WordNet's tagged texts."""
    uses: Counter[str] = Counter()
    for part in parts:
        uses.update({w: len(s) for w, s in read_senses(wordnet / f"index.{part}").items()})
    for key, _, count in read_fields(wordnet / "cntlist.rev"):
        word, _, sense = key.partition("%")
        if sense[0] in "".join(parts.values()):
            uses[word] += int(count)
    return uses


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m ektvqa.recipe.word_list", description=__doc__)
    parser.add_argument("--share", type=Path, default=Path("/usr/share"))
    write_word_list(parser.parse_args().share, WORD_LIST)
