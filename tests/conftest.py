import os
from pathlib import Path

import pytest

os.environ.setdefault("HF_UPDATE_DOWNLOAD_COUNTS", "0")

ROOT = Path(__file__).parent.parent


@pytest.fixture(scope="session")
def shared_data():
    folder = ROOT.parent / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("needs the real data in ../shared/data")
    return folder


@pytest.fixture(scope="session", autouse=True)
def private_dataset_cache(tmp_path_factory):
    """Also for the commands that tests start."""
    import datasets

    folder = tmp_path_factory.mktemp("datasets")
    os.environ["HF_DATASETS_CACHE"] = str(folder)
    datasets.config.HF_DATASETS_CACHE = folder


@pytest.fixture(scope="session")
def small_bert(tmp_path_factory):
    """A real BERT with the real tokenizer, small enough to train in seconds."""
    import torch
    from transformers import BertConfig, BertModel, PreTrainedTokenizerFast

    from ektvqa.bundled import TOKENIZER

    folder = tmp_path_factory.mktemp("encoders") / "small-bert"
    torch.manual_seed(0)
    sizes = {"hidden_size": 48, "intermediate_size": 96, "num_attention_heads": 4}
    BertModel(BertConfig(num_hidden_layers=3, **sizes)).save_pretrained(folder)
    PreTrainedTokenizerFast(tokenizer_file=str(TOKENIZER), pad_token="[PAD]").save_pretrained(
        folder
    )
    return str(folder)


@pytest.fixture(scope="session")
def pipe():
    import ektvqa

    return ektvqa.pipeline()


@pytest.fixture(scope="session")
def toy_files(tmp_path_factory):
    from support import toy_questions, write_lines

    folder = tmp_path_factory.mktemp("toy")
    return (
        write_lines(folder / "train.jsonl", toy_questions(96, seed=0)),
        write_lines(folder / "validation.jsonl", toy_questions(25, seed=1)),
    )


@pytest.fixture(scope="session")
def toy_mined(toy_files):
    from ektvqa.cli import main

    train, validation = toy_files
    folder = train.parent / "mined"
    arguments = ["mine", "--train", train, "--validation", validation, "--output", folder]
    assert main(list(map(str, arguments))) == 0
    return folder


@pytest.fixture
def cli(capsys):
    """Runs `ektvqa` in this process. Gives the exit status, stdout and stderr."""
    from ektvqa.cli import main

    def run(*arguments):
        capsys.readouterr()
        status = main(list(map(str, arguments)))
        return status, *capsys.readouterr()

    return run
