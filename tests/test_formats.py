"""What an earlier release stored still opens. The records were made by that release's code."""

import json
import shutil

import numpy as np
import pytest
from safetensors.numpy import save_file
from support import ROOT, read_json

from ektvqa.bundled import TOKENIZER
from ektvqa.loading import load_model, load_processor


def write_checkpoint(folder, record):
    rng = np.random.RandomState(0)  # its stream is frozen across numpy's versions
    shapes = record["shapes"].items()
    weights = {name: rng.normal(0, 0.3, shape).astype(np.float32) for name, shape in shapes}
    save_file(weights, folder / "model.safetensors", {"format": "pt"})
    for name in ("config", "processor_config"):
        (folder / f"{name}.json").write_text(json.dumps(record[name]))
    shutil.copyfile(TOKENIZER, folder / "tokenizer.json")


def outputs(folder, record):
    model, inputs = load_model(folder), load_processor(folder)(**record["asked"])
    return model(**inputs).logits[0, 0].tolist(), model.generate(**inputs).sequences[0].tolist()


def test_a_checkpoint_of_format_1_answers_as_it_did_and_saves_again(tmp_path):
    record = read_json(ROOT / "tests" / "data" / "checkpoint_format_1.json")
    write_checkpoint(tmp_path, record)
    for part in (load_model(tmp_path), load_processor(tmp_path)):
        part.save_pretrained(tmp_path / "again")
    for folder in (tmp_path, tmp_path / "again"):
        logits, sequence = outputs(folder, record)
        assert logits == pytest.approx(record["logits"], abs=1e-4)
        assert sequence == record["sequence"]
