"""Google's Knowledge Graph Search API, the source that the paper uses."""

import os
from typing import Any

from modeling_ektvqa.entities import MAX_CANDIDATES, Entity
from modeling_ektvqa.errors import InputError

from .online import OnlineSource

KEY_VARIABLE = "GOOGLE_KG_API_KEY"


class GoogleKnowledgeGraph(OnlineSource):
    """The key is read from the environment for each request, and sent as a header."""

    name = "google"

    def __init__(
        self,
        endpoint: str = "https://kgsearch.googleapis.com/v1/entities:search",
        language: str = "en",
        requests_per_minute: float = 600,
        **options: Any,
    ) -> None:
        super().__init__(endpoint, language, requests_per_minute, **options)

    def _parameters(self, text: str) -> dict[str, str]:
        return {"query": text, "languages": self.language, "limit": str(MAX_CANDIDATES)}

    def _headers(self) -> dict[str, str]:
        return {"X-Goog-Api-Key": _key()}

    def _redacted(self, message: str) -> str:
        return message.replace(_key(), "[key]")

    def _entities(self, reply: dict[str, Any]) -> list[Entity]:
        results = [item.get("result", {}) for item in reply["itemListElement"]]
        return [
            Entity(
                name=result["name"].strip(),
                description=_description(result),
                prior=1 / rank,  # Google's own scores have no bound
                source=self.name,
                id=result.get("@id", ""),
            )
            for rank, result in enumerate(results, 1)
            if result.get("name", "").strip()
        ]


def _key() -> str:
    key = os.environ.get(KEY_VARIABLE, "").strip()
    if not key:
        raise InputError(f"Google's Knowledge Graph needs an API key: set {KEY_VARIABLE}")
    if not (key.isascii() and key.isprintable()):
        raise InputError(f"{KEY_VARIABLE} holds characters that no API key has")
    return key


def _description(result: dict[str, Any]) -> str:
    """The paper merges the short description with the article's opening."""
    short = result.get("description", "").strip()
    article = result.get("detailedDescription", {}).get("articleBody", "").strip()
    return f"{short.rstrip('.')}. {article}" if short and article else short or article
