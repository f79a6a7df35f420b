"""Wikidata's search API, which matches the start of labels and aliases."""

import os
from typing import Any
from urllib.parse import quote

from modeling_ektvqa.entities import Entity
from modeling_ektvqa.errors import InputError

from .online import OnlineSource, TryAgain

CONTACT_VARIABLE = "WIKIDATA_CONTACT"
# More than the linker keeps, since prefix matches and Wikimedia's own pages are dropped.
_HITS = 10
_PASSING_ERRORS = ("maxlag", "ratelimited", "readonly", "internal_api_error")


class WikidataSearch(OnlineSource):
    """Wikimedia allows 200 requests a minute to an operator who gives an email address or URL."""

    name = "wikidata"

    def __init__(
        self,
        endpoint: str = "https://www.wikidata.org/w/api.php",
        language: str = "en",
        requests_per_minute: float = 200,
        contact: str | None = None,
        **options: Any,
    ) -> None:
        self.contact = " ".join((contact or os.environ.get(CONTACT_VARIABLE, "")).split())
        super().__init__(endpoint, language, requests_per_minute, **options)

    def _parameters(self, text: str) -> dict[str, str]:
        return {
            "action": "wbsearchentities",
            "format": "json",
            "search": text,
            "language": self.language,
            "uselang": self.language,
            "limit": str(_HITS),
        }

    def _headers(self) -> dict[str, str]:
        if not self.contact:
            raise InputError(
                f"Wikidata asks who is calling: set {CONTACT_VARIABLE} to your email address or URL"
            )
        return {"User-Agent": f"ektvqa ({quote(self.contact, safe=' @:/+;,?=&%')})"}

    def _entities(self, reply: dict[str, Any]) -> list[Entity]:
        if error := reply.get("error"):  # these come with HTTP 200
            message = f"{error['code']}: {error.get('info', '')}"
            if error["code"].startswith(_PASSING_ERRORS):
                raise TryAgain(message)
            raise self._error(f"refused the request: {message}")
        entities: list[Entity] = []
        for hit in reply["search"]:
            match, description = hit.get("match", {}), hit.get("description", "").strip()
            name = hit.get("label") or match.get("text")
            # A word such as Q5 is taken for an id.
            if not name or match.get("type") == "entityId" or description.startswith("Wikimedia "):
                continue
            other_names = dict.fromkeys([match.get("text", name), *hit.get("aliases", [])])
            entities.append(
                Entity(
                    name=name,
                    description=description,
                    aliases=tuple(other for other in other_names if other != name),
                    prior=1 / (len(entities) + 1),
                    source=self.name,
                    id=hit["id"],
                )
            )
        return entities
