"""A built wheel and a git URL, each installed in a new environment outside the checkout."""

import os
import shutil
import site
import subprocess
import sys
import venv
from pathlib import Path

import pytest
from support import PHONE, ROOT

USE = """
import sys, evaluate, ektvqa.metrics, modeling_ektvqa
for package in (ektvqa, ektvqa.metrics, modeling_ektvqa):
    assert package.__file__.startswith(sys.prefix)
anls = evaluate.load(f"{ektvqa.metrics.__path__[0]}/anls")
print(anls.compute(predictions=["12"], references=[["13"]]))
"""


def run(*command, cwd):
    done = subprocess.run(list(map(str, command)), cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr[-3000:]
    return done.stdout


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="needs a git checkout")
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_answers_and_scores(source, tmp_path):
    """The dependencies are borrowed from this environment, to spare gigabytes of downloads."""
    venv.create(tmp_path / "new")
    programs = tmp_path / "new" / ("Scripts" if os.name == "nt" else "bin")
    packages = run(
        programs / "python", "-c", "import site; print(site.getsitepackages()[0])", cwd=tmp_path
    )
    Path(packages.strip(), "borrowed.pth").write_text("\n".join(site.getsitepackages()))
    options, wanted = ["--no-deps", "--no-build-isolation", "--no-index"], f"git+{ROOT.as_uri()}"
    if source == "wheel":
        run(sys.executable, "-m", "pip", "wheel", *options, wanted, cwd=tmp_path)
        [wanted] = tmp_path.glob("*.whl")
    run(
        programs / "python",
        "-m",
        "pip",
        "install",
        "--ignore-installed",
        *options,
        wanted,
        cwd=tmp_path,
    )
    photo = shutil.copy(PHONE, tmp_path)
    assert "fact: Vertu" in run(
        programs / "ektvqa", "ask", photo, "what brand is this phone?", cwd=tmp_path
    )
    assert "{'anls': 0.5}" in run(programs / "python", "-c", USE, cwd=tmp_path)


def test_optional_parts_name_their_extra(cli, toy_files, tmp_path, monkeypatch):
    for module in ("gradio", "gensim", "gensim.models.fasttext"):
        monkeypatch.setitem(sys.modules, module, None)
    assert '".[demo]"' in cli("demo")[2]
    options = ["--fasttext", toy_files[0], "--output", tmp_path / "m"]
    assert '".[fasttext]"' in cli("mine", "--train", toy_files[0], *options)[2]
