import stat
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ektvqa.outputs import original_text, spreadsheet_text, written_whole
from modeling_ektvqa.errors import InputError


def test_a_file_appears_only_when_whole_and_with_normal_permissions(tmp_path):
    path = tmp_path / "new" / "out.json"
    with written_whole(path) as temporary:
        temporary.write_text("new")
        assert not path.exists() and temporary.suffix == ".json"
    (tmp_path / "plain").write_text("")
    assert path.read_text() == "new"
    assert path.stat().st_mode == (tmp_path / "plain").stat().st_mode


def test_links_and_permissions_survive(tmp_path):
    real, link = tmp_path / "real", tmp_path / "link"
    real.touch(0o600)
    link.symlink_to(real)
    with written_whole(link) as temporary:
        temporary.write_text("new")
    assert real.read_text() == "new" and stat.S_IMODE(real.stat().st_mode) == 0o600


def test_an_interruption_leaves_the_old_file(tmp_path):
    path = tmp_path / "out"
    path.write_text("old")
    with pytest.raises(KeyboardInterrupt), written_whole(path) as temporary:
        temporary.write_text("half")
        raise KeyboardInterrupt
    assert path.read_text() == "old" and list(tmp_path.iterdir()) == [path]


def test_running_out_of_room_leaves_the_old_file(tmp_path):
    path = tmp_path / "out"
    path.write_text("old")
    code = """
import resource, sys
from ektvqa.outputs import written_whole
resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))
with written_whole(sys.argv[1]) as temporary:
    temporary.write_text("x" * 1000)
"""
    run = subprocess.run([sys.executable, "-c", code, path], capture_output=True, text=True)
    assert f"InputError: cannot write {path}: File too large" in run.stderr
    assert path.read_text() == "old" and list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize("name", ["", "file/out.json", "file/deeper/out.json"])
def test_an_unwritable_place_fails_before_the_work(tmp_path, name):
    (tmp_path / "file").touch()
    with pytest.raises(InputError, match="cannot write"):
        written_whole(tmp_path / name).__enter__()


def test_another_files_fault_is_not_blamed_on_the_output(tmp_path):
    with pytest.raises(FileNotFoundError), written_whole(tmp_path / "out"):
        (tmp_path / "input").read_text()


@settings(derandomize=True, deadline=None)
@given(st.text("'=+-@ \t\ra1", max_size=5))
def test_text_is_never_a_formula_and_comes_back(text):
    cell = spreadsheet_text(text)
    assert not cell.lstrip(" ").startswith(("=", "+", "-", "@")) and cell[:1] not in ("\t", "\r")
    assert original_text(cell) == text


def test_plain_values_are_left_alone():
    assert list(map(spreadsheet_text, ["'tis", "a=b", -1.5, None])) == ["'tis", "a=b", "-1.5", ""]
