"""Putting checkpoints and mined data sets on the Hub. Nothing else ever uploads."""

import shutil
import tempfile
from pathlib import Path

from huggingface_hub import HfApi

from datasets_scripts.mined_folder import open_mined
from datasets_scripts.mined_record import RECORD_FILE
from modeling_ektvqa.errors import InputError, first_line

from .loading import load_model, load_processor


def publish_model(folder: Path, name: str, private: bool = False) -> str:
    """Uploads the checkpoint with today's code, and nothing else that lies in its folder."""
    load_model(folder)
    with tempfile.TemporaryDirectory() as staging:
        load_processor(folder).save_pretrained(staging)
        for file in ("config.json", "model.safetensors", "README.md"):
            if (folder / file).exists():
                shutil.copyfile(folder / file, Path(staging, file))
        return _upload(Path(staging), name, "model", private, None)


def publish_dataset(folder: Path, name: str, private: bool = False) -> str:
    shards = [shard for split in open_mined(folder).shards.values() for shard in split]
    return _upload(folder, name, "dataset", private, ["README.md", RECORD_FILE, *shards])


def _upload(folder: Path, name: str, kind: str, private: bool, files: list[str] | None) -> str:
    hub = HfApi()
    try:
        url = hub.create_repo(name, repo_type=kind, private=private or None, exist_ok=True)
        hub.upload_folder(
            repo_id=url.repo_id, repo_type=kind, folder_path=folder, allow_patterns=files
        )
    except Exception as error:  # the client's network errors share no base of their own
        cause = first_line(error)
        raise InputError(
            f"cannot publish {name} (have you run `hf auth login`?): {cause}"
        ) from None
    return str(url)
