"""`ektvqa publish` and `demo`."""

import importlib.util
from argparse import Namespace

from modeling_ektvqa.errors import InputError

from ..bundled import CHECKPOINT


def publish(arguments: Namespace) -> None:
    from ..publishing import publish_dataset, publish_model

    if arguments.dataset:
        print(publish_dataset(arguments.dataset, arguments.name, arguments.private))
    else:
        print(publish_model(arguments.model or CHECKPOINT, arguments.name, arguments.private))


def demo(arguments: Namespace) -> None:
    if arguments.space:
        from ..demo.space import write_space

        write_space(arguments.space, arguments.model, arguments.knowledge)
        print(f"Wrote a Space to {arguments.space}")
    elif importlib.util.find_spec("gradio") is None:
        raise InputError(
            'the web page needs an extra: in the project\'s folder, pip install ".[demo]"'
        )
    else:
        from ..demo.page import serve

        serve(arguments.model, arguments.knowledge, arguments.fasttext, arguments.port)
