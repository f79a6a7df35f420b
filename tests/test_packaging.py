import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

ROOT = Path(__file__).parent.parent
INSTALLED_AS = {
    "datasets_scripts": "datasets_scripts",
    "ektvqa": "ektvqa",
    "metrics": "ektvqa/metrics",
    "modeling_ektvqa": "modeling_ektvqa",
}


def test_the_wheel_holds_every_file_and_no_top_level_metrics(tmp_path):
    expected = set()
    for folder, name in INSTALLED_AS.items():
        copy = tmp_path / folder
        shutil.copytree(ROOT / folder, copy, ignore=shutil.ignore_patterns("__pycache__", "*.lock"))
        files = filter(Path.is_file, copy.rglob("*"))
        expected |= {f"{name}/{path.relative_to(copy).as_posix()}" for path in files}
        (copy / "__pycache__").mkdir()
        (copy / "__pycache__" / "left_out.pyc").touch()
    for name in ("setup.cfg", "pyproject.toml", "LICENSE"):
        shutil.copy(ROOT / name, tmp_path)
    build = "from setuptools import build_meta; build_meta.build_wheel('dist')"
    subprocess.run([sys.executable, "-c", build], cwd=tmp_path, check=True)
    (wheel,) = (tmp_path / "dist").iterdir()
    with zipfile.ZipFile(wheel) as archive:
        assert {name for name in archive.namelist() if ".dist-info/" not in name} == expected
