"""The Gradio page."""

import html
import os
from pathlib import Path
from typing import Any

os.environ["GRADIO_ANALYTICS_ENABLED"] = "False"  # read when Gradio is imported

import gradio as gr

from modeling_ektvqa.errors import InputError

from ..knowledge.sources import Knowledge
from ..loading import Checkpoint
from .answers import Asker

_COLUMNS = ("read", "entity", "description", "validity", "")
_STYLE = (
    "#meanings table {width: 100%} #meanings td, #meanings th {text-align: left; padding: 4px 8px}"
)
_UPLOADS_KEPT_SECONDS = 3600


def build_page(asker: Asker) -> gr.Blocks:
    def respond(photo: str | None, catalogue: str | None, question: str) -> tuple[Any, ...]:
        try:
            *shown, meanings = asker(photo, catalogue, question)
        except InputError as error:
            return None, f"Error: {error}", "", ""
        return *shown, _table(meanings)

    kept = (_UPLOADS_KEPT_SECONDS, _UPLOADS_KEPT_SECONDS)
    with gr.Blocks(title="EKTVQA", analytics_enabled=False, delete_cache=kept) as page:
        gr.Markdown(
            "# EKTVQA\nAsk about the text in a photo. Add a catalogue to ask about its facts."
        )
        with gr.Row():
            with gr.Column(scale=2):
                # A file, not `gr.Image`, so that HEIC and odd modes reach our own reader untouched.
                photo = gr.File(label="Photo", elem_id="photo", height=150)
                catalogue = gr.File(
                    label="Catalogue (optional: CSV, xlsx, JSON)", elem_id="catalogue", height=150
                )
                question = gr.Textbox(
                    label="Question", placeholder="what brand is this?", max_lines=1
                )
                button = gr.Button("Ask", variant="primary")
                answer = gr.Textbox(label="Answer", interactive=False, lines=3)
                plain = gr.Textbox(label="Without knowledge", interactive=False, lines=2)
            with gr.Column(scale=3):
                picture = gr.Image(
                    label="Evidence",
                    elem_id="evidence",
                    interactive=False,
                    format="jpeg",
                    height=520,
                    buttons=["download"],
                )
                meanings = gr.HTML(elem_id="meanings")
        gr.on(
            [button.click, question.submit],
            respond,
            [photo, catalogue, question],
            [picture, answer, plain, meanings],
            concurrency_limit=1,
        )
    return page


def serve(
    model: Checkpoint = None,
    knowledge: Knowledge = None,
    fasttext: Path | None = None,
    port: int | None = None,
    host: str = "127.0.0.1",
) -> None:
    build_page(Asker(model, knowledge, fasttext)).launch(
        server_name=host,
        server_port=port,
        share=False,
        ssr_mode=False,
        max_file_size="300mb",
        footer_links=[],
        css=_STYLE,
        # The default theme fetches its fonts from the web.
        theme=gr.themes.Default(font=["system-ui", "sans-serif"], font_mono=["monospace"]),
    )


def _table(rows: list[list[str]]) -> str:
    if not rows:
        return "<p>No word has a candidate meaning.</p>"
    header = "".join(f"<th>{name}</th>" for name in _COLUMNS)
    body = "".join(
        f"<tr>{''.join(f'<td>{html.escape(cell)}</td>' for cell in row)}</tr>" for row in rows
    )
    return f"<h3>Candidate meanings</h3><table><tr>{header}</tr>{body}</table>"
