"""The manual's examples: `sh` and `python` blocks are run, page by page; `bash` ones are parsed."""

import re
import shlex
import shutil

import pytest
from support import EXAMPLES, ROOT, run_python

from ektvqa.cli import build_parser
from ektvqa.training.arguments import parse_arguments

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^```(\w+)\n(.*?)^```", re.MULTILINE | re.DOTALL)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_examples(page, cli, tmp_path, monkeypatch):
    shutil.copytree(EXAMPLES, tmp_path / "examples")
    shutil.copy(ROOT / "train.py", tmp_path)
    monkeypatch.chdir(tmp_path)
    for language, code in BLOCK.findall(page.read_text(encoding="utf-8")):
        if language == "python":
            exec(code, {})
        elif language in ("sh", "bash"):
            for words in filter(
                None, (shlex.split(line, comments=True) for line in code.splitlines())
            ):
                check_command(words, cli, run=language == "sh")


def check_command(words, cli, run):
    if words[0] == "make":
        assert f"\n{words[1]}:" in (ROOT / "Makefile").read_text()
    elif words[0] == "ektvqa" and run:
        status, _, error = cli(*words[1:])
        assert status == 0, error
    elif words[0] == "ektvqa":
        build_parser().parse_args(words[1:])
    elif run:
        assert words[:2] == ["accelerate", "launch"]
        run_python("-m", "accelerate.commands.launch", *words[2:], cwd=".")
    elif "train.py" in words:
        parse_arguments(words[words.index("train.py") + 1 :])


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CONTRIBUTING.md"], ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, heading in re.findall(
        r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")
    ):
        target = page.parent / path if path else page
        assert target.exists(), path
        if heading:
            text = re.sub("[`,]", "", target.read_text(encoding="utf-8").lower())
            assert f"# {heading.replace('-', ' ')}\n" in text
