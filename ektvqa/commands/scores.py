"""`ektvqa score`, `stats` and `ablate`."""

import json
from argparse import Namespace

from ..options import printable
from ..scoring import score_file


def score(arguments: Namespace) -> None:
    result = score_file(
        arguments.predictions,
        arguments.questions,
        arguments.metric,
        arguments.against,
        arguments.split,
    )
    if arguments.json:
        print(json.dumps(result))
        return
    # As papers print them: accuracy in percent, ANLS from 0 to 1.
    scale = 1 if result["metric"] == "anls" else 100

    def figure(value: float, interval: list[float], sign: str = "") -> str:
        low, high = (f"{scale * end:{sign}.3f}" for end in interval)
        return f"{scale * value:{sign}.3f} (95% interval {low} to {high})"

    lines = [
        f"{result['metric']}: {figure(result['score'], result['interval'])}",
        f"{result['questions']:,} questions of {result['split']}; OCR: {result['ocr_source']}",
    ]
    if result["unlabelled"]:
        lines.append(f"{result['unlabelled']:,} more have no answers, and are not scored")
    if arguments.against:
        difference = figure(result["difference"], result["difference_interval"], "+")
        lines.append(f"against {result['against']}: {difference}")
    print("\n".join(map(printable, lines)))


def stats(arguments: Namespace) -> None:
    from ..upper_bounds import as_table, statistics

    columns = {name: statistics(name) for name in arguments.datasets}
    if arguments.json:
        for name, column in columns.items():
            print(json.dumps({"dataset": name, **column}))
    else:
        print(as_table(columns))


def ablate(arguments: Namespace) -> None:
    from ..ablation import run_ablation

    print(
        run_ablation(
            arguments.dataset,
            arguments.test,
            arguments.output,
            arguments.knowledge,
            arguments.training,
        )
    )
