import json

import pytest
from loopback_hub import running_hub
from support import PHONE, run_python, write_lines
from transformers import (
    AutoConfig,
    AutoModel,
    AutoModelForVisualQuestionAnswering,
    AutoProcessor,
    pipeline,
)

import ektvqa
import ektvqa.auto
from ektvqa.bundled import CHECKPOINT, STARTER_PACK

QUESTION = "what brand is this phone?"

WITHOUT_OUR_PACKAGES = """
import json, sys
for name in ("ektvqa", "modeling_ektvqa", "datasets_scripts"):
    sys.modules[name] = None
from transformers import AutoModel, AutoModelForVisualQuestionAnswering, AutoProcessor, pipeline

photo, question = sys.argv[1:]
model = AutoModel.from_pretrained("org/ektvqa", trust_remote_code=True)
AutoModelForVisualQuestionAnswering.from_pretrained("org/ektvqa", trust_remote_code=True)
processor = AutoProcessor.from_pretrained("org/ektvqa", trust_remote_code=True)
inputs = processor(photo, question)
pipe = pipeline("visual-question-answering", model="org/ektvqa", trust_remote_code=True)
pipe.save_pretrained("copy")
again = pipeline("visual-question-answering", model="copy", trust_remote_code=True)
by_hand = processor.post_process(model.generate(**inputs), inputs)
print(json.dumps([*by_hand, pipe(image=photo, question=question), again(photo, question)]))
"""

WITH_A_DATA_SET = """
import sys
import datasets
from ektvqa.cli import main as cli
from ektvqa.training import main as train

datasets.config.USE_PARQUET_EXPORT = False
mined, encoder, catalogue = sys.argv[1:]
assert cli(["publish", "org/toy", "--dataset", mined]) == 0
local = datasets.load_dataset(mined, split="train")
assert list(datasets.load_dataset("org/toy", split="train")) == list(local)
assert next(iter(datasets.load_dataset("org/toy", split="train", streaming=True))) == local[0]
options = ["--text_encoder", encoder, "--max_steps", "2", "--push_to_hub", "org/small"]
assert train(["--dataset", "org/toy", "--output_dir", "run", *options]) == 0
import ektvqa
assert ektvqa.pipeline("org/small")(question="what?", ocr_tokens=["a"])["answer"]

datasets.Dataset.from_json(catalogue).push_to_hub("org/things")
assert cli(["knowledge", "build", "hf:org/things", "--output", "k.sqlite"]) == 0
cli(["knowledge", "lookup", "zorblax", "--knowledge", "k.sqlite"])
"""


@pytest.fixture
def hub(tmp_path):
    with running_hub() as server:
        server.env = {
            "HF_ENDPOINT": server.url,
            "HF_TOKEN": "hf_dummy",
            "HF_HOME": str(tmp_path / "home"),
            "HF_HUB_DISABLE_XET": "1",
        }
        yield server


def test_the_published_checkpoint_answers_without_our_packages(hub, pipe, tmp_path):
    run_python("-m", "ektvqa", "publish", "org/ektvqa", env=hub.env)
    assert {"README.md", "KNOWLEDGE_NOTICE.md"} <= hub.repos["models", "org/ektvqa"].keys()
    out = run_python("-c", WITHOUT_OUR_PACKAGES, PHONE, QUESTION, env=hub.env, cwd=tmp_path)
    expected = pipe(image=PHONE, question=QUESTION)
    assert "Vertu" in expected["evidence"][0]["fact"]
    for result in json.loads(out.splitlines()[-1]):
        assert result == {**expected, "score": pytest.approx(expected["score"], abs=1e-4)}


def test_data_sets_and_runs_go_to_the_hub_and_back(hub, toy_mined, small_bert, tmp_path):
    catalogue = write_lines(tmp_path / "c.jsonl", [{"name": "Zorblax", "description": "a soap"}])
    out = run_python(
        "-c", WITH_A_DATA_SET, toy_mined, small_bert, catalogue, env=hub.env, cwd=tmp_path
    )
    assert "Zorblax: a soap" in out
    pushed = hub.repos["models", "org/small"]
    assert b"model-index" in pushed["README.md"]
    assert not [name for name in pushed if name.startswith("training")]


def test_auto_classes_need_no_remote_code_once_registered():
    folder = str(CHECKPOINT)
    assert AutoConfig.from_pretrained(folder).model_type == "ektvqa"
    for auto in (AutoModel, AutoModelForVisualQuestionAnswering):
        assert type(auto.from_pretrained(folder)).__name__ == "EKTVQAModel"
    assert AutoProcessor.from_pretrained(folder).default_knowledge is not None
    pipe = pipeline("ektvqa", model=folder)
    assert (
        pipe(question="what brand is this?", ocr_tokens=["VERTU", "Signature"])["answer"] == "VERTU"
    )


def test_a_users_catalogue_is_never_saved_with_the_checkpoint(tmp_path):
    (tmp_path / "c.csv").write_text("name,supplier\nZorblax,Qwertzuiop Secret Ltd\n")
    pipe = ektvqa.pipeline(knowledge=tmp_path / "c.csv")
    assert "Qwertzuiop" in pipe(question="who is the supplier?", ocr_tokens=["Zorblax"])["answer"]
    pipe.save_pretrained(tmp_path / "saved")
    assert not [f for f in (tmp_path / "saved").iterdir() if b"Qwertzuiop" in f.read_bytes()]
    assert (tmp_path / "saved/knowledge.sqlite").read_bytes() == STARTER_PACK.read_bytes()
