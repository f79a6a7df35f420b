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


@pytest.mark.parametrize("version", [1, 2])
def test_an_older_checkpoint_computes_what_it_did_and_saves_again(tmp_path, version):
    record = read_json(ROOT / "tests" / "data" / f"checkpoint_format_{version}.json")
    write_checkpoint(tmp_path, record)
    for part in (load_model(tmp_path), load_processor(tmp_path)):
        part.save_pretrained(tmp_path / "again")
    for folder in (tmp_path, tmp_path / "again"):
        model, processor = load_model(folder), load_processor(folder)
        inputs = processor(**record["asked"])
        np.testing.assert_allclose(model(**inputs).logits[0].detach(), record["logits"], atol=1e-4)
        [result] = processor.post_process(model.generate(**inputs), inputs, details=True)
        odds = np.dot(record["processor_config"]["calibration"], result["signs"][:5])
        assert result["score"] == pytest.approx(1 / (1 + np.exp(-odds)))
