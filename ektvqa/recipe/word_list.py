"""python -m ektvqa.recipe.word_list: build the bundled list of English words again.

It reads SCOWL as Debian's `wamerican` and `wbritish` install it.
"""

import argparse
import json
import re
from pathlib import Path

from ..bundled import WORD_LIST


def write_word_list(share: Path, output: Path) -> None:
    lists = (share / "dict" / f"{kind}-english" for kind in ("american", "british"))
    text = "\n".join(path.read_text(encoding="utf-8") for path in lists)
    # Names start with a capital, and are left to the knowledge sources.
    words = sorted(set(re.findall(r"^[a-z]{3,}$", text, re.MULTILINE)))
    notice = (share / "doc" / "wamerican" / "copyright").read_text(encoding="utf-8")
    content = {"notice": notice[notice.index("SCOWL") :].splitlines(), "words": " ".join(words)}
    output.write_text(json.dumps(content, indent=1) + "\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m ektvqa.recipe.word_list", description=__doc__)
    parser.add_argument("--share", type=Path, default=Path("/usr/share"))
    write_word_list(parser.parse_args().share, WORD_LIST)
