import json
import random

import numpy as np
import pytest
import torch
from safetensors.torch import load_file
from support import finish, free_port, read_json, run_python, start_python, train, write_lines
from transformers import Trainer, TrainingArguments

import ektvqa
from datasets_scripts.mined_folder import open_mined
from ektvqa.loading import load_model, load_processor
from ektvqa.training import loop
from ektvqa.training.data import MinedExamples
from ektvqa.training.evaluation import fit_calibration
from ektvqa.training.run_folder import STATE_FILE
from ektvqa.training.schedules import rate_factor
from modeling_ektvqa.confidence import Signs

NO_DROPOUT = ["--set", "hidden_dropout=0", "--set", "word_dropout=0"]
ON_CPU = {"ACCELERATE_USE_CPU": "true", "GLOO_SOCKET_IFNAME": "lo"}


@pytest.fixture(scope="module")
def short(small_bert):
    return ["--text_encoder", small_bert, "--max_steps", 18, "--batch_size", 8, "--save_steps", 4]


@pytest.fixture(scope="module")
def plain_run(toy_mined, short, tmp_path_factory):
    run = tmp_path_factory.mktemp("plain") / "run"
    assert train(toy_mined, run, *short, *NO_DROPOUT) == 0
    return run


def assert_same_weights(first, second, tolerance=2e-4):
    ours, theirs = (load_file(run / "model.safetensors") for run in (first, second))
    for name, weight in ours.items():
        # Adam turns the rounding noise of a gradient that should be zero into full steps.
        if not name.endswith(("query_key_value.bias", "key.bias")):
            torch.testing.assert_close(weight, theirs[name], atol=tolerance, rtol=0, msg=name)


def launch(*arguments, machines=1):
    """Two processes: from one launcher, or from two that stand for two machines."""
    common = ["-m", "accelerate.commands.launch", "--multi_gpu", "--num_processes", 2]
    common += ["--main_process_ip", "127.0.0.1", "--main_process_port", free_port()]
    launchers = [
        start_python(
            *common, "--num_machines", machines, "--machine_rank", rank, *arguments, env=ON_CPU
        )
        for rank in range(machines)
    ]
    return [finish(launcher) for launcher in launchers]


def test_training_learns_and_keeps_the_best_checkpoint(
    toy_mined, toy_files, small_bert, cli, tmp_path, capsys
):
    options = [
        "--text_encoder",
        small_bert,
        "--max_steps",
        150,
        "--eval_steps",
        30,
        "--batch_size",
        16,
    ]
    assert (
        train(toy_mined, tmp_path, *options, "--learning_rate", 3e-3, "--metric", "exact_match")
        == 0
    )
    lines = capsys.readouterr().out.splitlines()
    scores = [float(line.split()[-1]) for line in lines if "exact_match" in line]
    assert len(scores) == 5
    assert max(scores) >= 0.8
    cli("predict", toy_files[1], "--model", tmp_path, "--output", tmp_path / "p.json")
    scored = cli("score", tmp_path / "p.json", toy_files[1], "--metric", "exact_match", "--json")[1]
    assert json.loads(scored)["score"] == pytest.approx(max(scores), abs=1e-4)
    card = (tmp_path / "README.md").read_text()
    assert f"{max(scores):.4f}" in card
    assert str(tmp_path.parent) not in card


def test_a_batch_of_8_equals_2_times_4(toy_mined, short, plain_run, tmp_path):
    assert train(toy_mined, tmp_path, *short, *NO_DROPOUT, "--gradient_accumulation_steps", 2) == 0
    assert_same_weights(plain_run, tmp_path)


def test_averaging_keeps_the_mean_even_if_it_scores_worst(toy_mined, short, tmp_path, monkeypatch):
    states, save, falling = [], loop.save_state, iter(np.linspace(1, 0, 1000).tolist())

    def noting(folder, model, *rest):
        states.append(model.pointer.query.weight.detach().clone())
        save(folder, model, *rest)

    monkeypatch.setattr(loop, "save_state", noting)
    monkeypatch.setitem(loop.METRICS, "anls", lambda *_: next(falling))
    assert train(toy_mined, tmp_path / "run", *short, "--average_from", 12, "--metric", "anls") == 0
    kept = load_file(tmp_path / "run/model.safetensors")["pointer.query.weight"]
    torch.testing.assert_close(kept, torch.stack(states[-3:]).mean(0))  # steps 12, 16 and 18


def test_another_seed_gives_other_weights(toy_mined, short, plain_run, tmp_path):
    train(toy_mined, tmp_path, *short, *NO_DROPOUT, "--seed", 1)
    with pytest.raises(AssertionError):
        assert_same_weights(plain_run, tmp_path)


@pytest.mark.parametrize("machines", [1, 2])
def test_two_processes_give_the_weights_of_one(toy_mined, short, plain_run, tmp_path, machines):
    options = ["--dataset", toy_mined, "--output_dir", tmp_path, "--mixed_precision", "no"]
    outputs = launch("train.py", *options, *short, *NO_DROPOUT, machines=machines)
    assert "".join(outputs).count("is done, on 2 processes") == 1
    assert_same_weights(plain_run, tmp_path)


def test_two_processes_predict_each_question_once(plain_run, toy_files, cli, tmp_path):
    arguments = ["predict", toy_files[1], "--model", plain_run, "--output"]
    assert launch("-m", "ektvqa", *arguments, tmp_path / "two.json")[0].count("Wrote 25") == 1
    cli(*arguments, tmp_path / "one.json")
    assert read_json(tmp_path / "two.json") == read_json(tmp_path / "one.json")
    assert [row["question_id"] for row in read_json(tmp_path / "two.json")] == list(range(25))


KILLED = """
import os, signal, sys
from ektvqa.training import loop, main, run_folder

def die_on_call(owner, name, fatal, wreck=lambda *given: None):
    real, calls = getattr(owner, name), []
    def counted(*given):
        result = real(*given)
        calls.append(1)
        if len(calls) == fatal:
            wreck(*given)
            os.kill(os.getpid(), signal.SIGKILL)
        return result
    setattr(owner, name, counted)

if sys.argv[1] == "mid-epoch":
    die_on_call(loop.Training, "step", 6)
else:
    die_on_call(run_folder, "save_file", 3, lambda _, file, __: os.truncate(file, 5000))
main(sys.argv[2:])
"""


def test_a_killed_run_resumes_to_the_same_weights(toy_mined, short, tmp_path, capsys):
    options = [
        "--dataset",
        toy_mined,
        "--output_dir",
        tmp_path / "broken",
        "--mixed_precision",
        "no",
    ]
    for moment in ("mid-epoch", "during a save"):
        run_python("-c", KILLED, moment, *options, *short, status=-9)
    assert train(toy_mined, tmp_path / "broken", *short) == 0
    assert "| 12/18" in capsys.readouterr().err.partition("training:")[2][:60]
    assert train(toy_mined, tmp_path / "whole", *short) == 0
    assert_same_weights(tmp_path / "whole", tmp_path / "broken")
    assert not list((tmp_path / "broken").glob(".partial*"))


def test_a_run_is_never_overwritten_by_accident(toy_mined, short, plain_run, tmp_path, capsys):
    before = {name: (plain_run / name).read_bytes() for name in ("model.safetensors", STATE_FILE)}
    assert train(toy_mined, plain_run, *short, "--variant", "tvqa") == 1
    assert "holds a run with another variant" in capsys.readouterr().err
    assert train(toy_mined, plain_run, *short, *NO_DROPOUT) == 0
    assert before == {name: (plain_run / name).read_bytes() for name in before}
    (tmp_path / "model.safetensors").write_text("someone's weights")
    assert train(toy_mined, tmp_path, *short, "--resume") == 1
    assert (tmp_path / "model.safetensors").read_text() == "someone's weights"


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--set", "dropuot=0"], "dropuot"),
        (["--preset", "paper"], "links_misreadings True, not False"),
        (["--text_encoder", "./nowhere"], "nowhere"),
        (["--report_to", "nothing"], "nothing"),
    ],
)
def test_bad_options_get_one_line(toy_mined, short, tmp_path, capsys, options, cause):
    assert train(toy_mined, tmp_path, *short, *options) == 1
    assert cause in capsys.readouterr().err.splitlines()[-1]
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("device", "precision"), [("cpu", "bf16"), ("cuda", "bf16"), ("cuda", "fp16")]
)
def test_mixed_precision(toy_mined, short, plain_run, tmp_path, device, precision):
    if device == "cuda" and not torch.cuda.is_available():
        pytest.skip("needs a GPU")
    options = ["--dataset", toy_mined, "--output_dir", tmp_path, "--mixed_precision", precision]
    run_python("train.py", *options, *short, *NO_DROPOUT, env=ON_CPU if device == "cpu" else {})
    assert_same_weights(plain_run, tmp_path, tolerance=0.01)
    with pytest.raises(AssertionError):
        assert_same_weights(plain_run, tmp_path, tolerance=1e-6)


@pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a GPU")
def test_cuda_gives_the_cpus_answers(toy_files):
    rows = [json.loads(line) for line in toy_files[1].read_text().splitlines()]
    on_cpu, on_gpu = (ektvqa.pipeline(device=device)(rows) for device in ("cpu", "cuda"))
    assert [result["answer"] for result in on_gpu] == [result["answer"] for result in on_cpu]


def test_a_mined_split_is_predicted_and_scored_like_its_file(
    plain_run, toy_mined, toy_files, cli, tmp_path
):
    outcomes = []
    for questions in ([toy_mined, "--split", "validation"], [toy_files[1]]):
        assert (
            cli("predict", *questions, "--model", plain_run, "--output", tmp_path / "p.json")[0]
            == 0
        )
        score = json.loads(cli("score", tmp_path / "p.json", *questions, "--json")[1])["score"]
        outcomes.append((read_json(tmp_path / "p.json"), score))
    assert outcomes[0] == outcomes[1]
    assert "no test split" in cli("score", tmp_path / "p.json", toy_mined, "--split", "test")[2]


def test_kbvqa_answers_from_the_facts_given_with_an_image(small_bert, cli, tmp_path):
    rows = [
        {
            "question": "where?",
            "ocr_tokens": [],
            "answers": [city],
            "given_entities": [{"name": "x", "city": city}],
        }
        for city in ["oslo", "lima", "rome", "cairo"] * 4
    ]
    questions, mined = write_lines(tmp_path / "q.jsonl", rows), tmp_path / "m"
    cli("mine", "--train", questions, "--validation", questions, "--output", mined)
    scores = {}
    for variant in ("KBVQA", "TVQA"):
        options = ["--text_encoder", small_bert, "--max_steps", 120, "--learning_rate", 5e-3]
        assert train(mined, tmp_path / variant, "--variant", variant, *options) == 0
        cli("predict", mined, "--model", tmp_path / variant, "--output", tmp_path / "p.json")
        scores[variant] = json.loads(cli("score", tmp_path / "p.json", mined, "--json")[1])["score"]
    assert scores == {"KBVQA": 1, "TVQA": 0.25}


def test_a_tracker_gets_the_loss_and_the_score(toy_mined, short, tmp_path):
    events = pytest.importorskip("tensorboard.backend.event_processing.event_accumulator")
    assert train(toy_mined, tmp_path, *short, "--report_to", "tensorboard") == 0
    logged = events.EventAccumulator(str(tmp_path / "logs/ektvqa")).Reload()
    assert {"loss", "anls"} <= set(logged.Tags()["scalars"])


def test_fine_tuning_the_bundled_checkpoint(cli, pipe, tmp_path):
    rng = random.Random(0)
    rows = [
        {"question": "what is the glorp?", "ocr_tokens": ["ACME", word, "Tools"], "answers": [word]}
        for word in (str(rng.randrange(999)) for _ in range(32))
    ]
    asked = {"question": "what is the glorp?", "ocr_tokens": ["ACME", "1234", "Tools"]}
    cli("mine", "--train", write_lines(tmp_path / "q.jsonl", rows), "--output", tmp_path / "m")
    assert train(tmp_path / "m", tmp_path / "run", "--model", "bundled", "--max_steps", 6) == 0
    tuned = ektvqa.pipeline(tmp_path / "run")
    assert tuned(**asked)["answer"] == "1234"
    assert tuned(**asked)["score"] > pipe(**asked)["score"] or pipe(**asked)["answer"] != "1234"
    assert tuned.processor.answer_vocabulary == pipe.processor.answer_vocabulary


def test_transformers_trainer_trains_the_model(toy_mined, plain_run, tmp_path):
    model, processor, mined = (
        load_model(plain_run),
        load_processor(plain_run),
        open_mined(toy_mined),
    )
    trainer = Trainer(
        model,
        TrainingArguments(
            tmp_path,
            max_steps=30,
            learning_rate=2e-3,
            remove_unused_columns=False,
            prediction_loss_only=True,
        ),
        data_collator=processor.collate,
        train_dataset=MinedExamples(mined, "train", processor),
        eval_dataset=MinedExamples(mined, "validation", processor),
        processing_class=processor,
    )
    before = trainer.evaluate()["eval_loss"]
    trainer.train()
    assert trainer.evaluate()["eval_loss"] < 0.8 * before
    trainer.save_model()
    assert (
        ektvqa.pipeline(tmp_path)(question="is it a sign?", ocr_tokens=["open"])["answer"] == "yes"
    )


def test_ablate_prints_tables_7_and_8(toy_mined, toy_files, short, cli, tmp_path):
    options = ["--dataset", toy_mined, "--test", toy_files[1], toy_mined, "--output", tmp_path]
    status, out, _ = cli("ablate", *options, "--", *short, "--mixed_precision", "no")
    assert status == 0
    assert len([line for line in out.splitlines() if "±" in line]) == 7
    configs = {name: read_json(tmp_path / name / "config.json") for name in ("unc", "rnd", "all")}
    switches = [(config["constrained"], config["validation"]) for config in configs.values()]
    assert switches == [(False, "context"), (True, "random"), (True, "sum")]
    assert read_json(tmp_path / "tvqa/processor_config.json")["settings"]["knowledge"] == "none"
    assert read_json(tmp_path / "tables.json")["TVQA"][0]["difference"] == 0


def test_m4cs_schedule():
    rates = [
        rate_factor("m4c", step, 24_000, 1000, []) for step in (0, 500, 13_999, 14_000, 19_000)
    ]
    assert rates == pytest.approx([0.2, 0.6, 1, 0.1, 0.01])


def test_the_rate_drops_on_a_plateau():
    scores = [0.1, 0.3, 0.2, 0.3, 0.25, 0.4]
    rates = [rate_factor("plateau", 2000, 9000, 1000, scores[:seen]) for seen in (4, 5, 6)]
    assert rates == pytest.approx([1, 0.1, 0.1])


def test_calibration_recovers_known_weights():
    rng = np.random.default_rng(0)
    signs = np.column_stack([np.ones(20_000), rng.normal(size=(20_000, len(Signs()) - 1))])
    weights = rng.uniform(-0.7, 0.7, len(Signs()))
    right = rng.random(20_000) < 1 / (1 + np.exp(-signs @ weights))
    np.testing.assert_allclose(fit_calibration(signs, right), weights, atol=0.06)
