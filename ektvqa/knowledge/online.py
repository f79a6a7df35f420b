"""What the online knowledge sources share: a disk cache, a rate limit and retries."""

import email.utils
import hashlib
import json
import os
import sqlite3
import time
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import asdict
from http import HTTPStatus
from pathlib import Path
from typing import Any

import requests
from filelock import FileLock

from modeling_ektvqa.entities import Entity
from modeling_ektvqa.errors import InputError

_DAY = 86_400
# Google's terms bar permanent copies, and entities change.
CACHE_SECONDS = 30 * _DAY
_SCHEMA = """
    CREATE TABLE IF NOT EXISTS replies (request TEXT PRIMARY KEY, entities TEXT, time REAL);
    CREATE INDEX IF NOT EXISTS replies_by_time ON replies (time);
    CREATE TABLE IF NOT EXISTS pace (id INTEGER PRIMARY KEY, next_request REAL);
"""


class ServiceError(InputError):
    """An online source refused, or kept failing."""


class TryAgain(Exception):
    """A failure that may pass."""


class OnlineSource(ABC):
    """A search service. Processes that share `cache_dir` share its answers and its rate limit.

    No connection or secret is kept on the object, so it can be sent to worker processes.
    """

    name: str

    def __init__(
        self,
        endpoint: str,
        language: str,
        requests_per_minute: float,
        *,
        cache_dir: str | os.PathLike[str] | None = None,
        timeout: float = 20.0,
        attempts: int = 5,
        first_wait: float = 1.0,
        longest_wait: float = 300.0,
    ) -> None:
        if requests_per_minute <= 0 or attempts < 1:
            raise InputError("requests_per_minute and attempts must be above 0")
        self.endpoint = endpoint
        self.language = language
        self.interval = 60 / requests_per_minute
        self.timeout = timeout
        self.attempts = attempts
        self.first_wait = first_wait
        self.longest_wait = longest_wait
        user_cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "ektvqa")
        folder = Path(cache_dir or user_cache).absolute()
        self.cache_path = folder / f"{self.name}-{_digest(endpoint)}.sqlite"
        self._headers()  # a missing key or contact is reported now, not in the middle of a run

    @abstractmethod
    def _parameters(self, text: str) -> dict[str, str]: ...

    @abstractmethod
    def _headers(self) -> dict[str, str]: ...

    @abstractmethod
    def _entities(self, reply: dict[str, Any]) -> list[Entity]:
        """Raises if the reply is not a list of results, so that it is not taken for a miss."""

    def _redacted(self, message: str) -> str:
        return message

    def search(self, texts: Sequence[str]) -> dict[str, list[Entity]]:
        with self._cache() as cache, requests.Session() as session:
            wanted = filter(str.strip, dict.fromkeys(texts))
            return {text: hits for text in wanted if (hits := self._find(text, cache, session))}

    def search_misread(self, texts: Sequence[str]) -> dict[str, list[Entity]]:
        return {}

    def fingerprint(self) -> str:
        return f"{self.name}-{_digest(json.dumps([self.endpoint, self._parameters('')]))}"

    def __repr__(self) -> str:
        return f"{type(self).__name__}(endpoint={self.endpoint!r}, language={self.language!r})"

    @contextmanager
    def _cache(self) -> Iterator[sqlite3.Connection]:
        try:
            self.cache_path.parent.mkdir(parents=True, exist_ok=True)
            with closing(sqlite3.connect(self.cache_path, 60, isolation_level=None)) as cache:
                cache.executescript(_SCHEMA)
                yield cache
        except (OSError, sqlite3.Error) as error:
            raise InputError(f"cannot use the cache {self.cache_path}: {error}") from None

    def _find(
        self, text: str, cache: sqlite3.Connection, session: requests.Session
    ) -> list[Entity]:
        # Both services ignore case, so NOKIA and Nokia cost one request.
        parameters = self._parameters(" ".join(text.lower().split()))
        request = json.dumps(parameters)
        if (entities := _cached(cache, request)) is not None:
            return entities
        # One request at a time, from all processes together.
        with FileLock(f"{self.cache_path}.lock"):
            if (entities := _cached(cache, request)) is None:
                entities = self._fetch(parameters, cache, session)
                _store(cache, request, entities)
        return entities

    def _fetch(
        self, parameters: dict[str, str], cache: sqlite3.Connection, session: requests.Session
    ) -> list[Entity]:
        cause = ""
        for attempt in range(self.attempts):
            self._take_turn(cache)
            headers: Mapping[str, str] = {}
            try:
                # A redirect would carry the key to another host.
                response = session.get(
                    self.endpoint,
                    params=parameters,
                    headers=self._headers(),
                    timeout=self.timeout,
                    allow_redirects=False,
                )
                headers = response.headers
                return self._parsed(response)
            except requests.Timeout:
                cause = f"no reply in {self.timeout:g} seconds"
            except requests.RequestException as error:
                cause = f"cannot reach {self.endpoint} ({type(error).__name__})"
            except TryAgain as error:
                cause = str(error)
            wait = _retry_after(headers)
            _pause(
                cache, max(self.interval, self.first_wait * 2**attempt if wait is None else wait)
            )
        raise self._error(f"gave up after {self.attempts} attempts: {cause}")

    def _take_turn(self, cache: sqlite3.Connection) -> None:
        (next_request,) = cache.execute("SELECT next_request FROM pace").fetchone() or (0.0,)
        wait = next_request - time.time()
        if wait > max(self.longest_wait, self.interval):
            raise self._error(f"asks for a pause of {wait:,.0f} more seconds; run again after it")
        time.sleep(max(0.0, wait))
        _pause(cache, self.interval)

    def _parsed(self, response: requests.Response) -> list[Entity]:
        status = response.status_code
        if status in (HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.TOO_MANY_REQUESTS) or status >= 500:
            raise TryAgain(f"HTTP {status}")
        if status != HTTPStatus.OK:
            detail = response.reason
            with suppress(ValueError, KeyError, TypeError):
                detail = response.json()["error"]["message"]
            raise self._error(f"refused the request with HTTP {status}: {detail}")
        try:
            return self._entities(response.json())
        except ServiceError:
            raise
        except (ValueError, KeyError, TypeError, AttributeError):
            raise TryAgain("the reply is not a list of results") from None

    def _error(self, message: str) -> ServiceError:
        return ServiceError(f"{self.name}: {' '.join(self._redacted(message).split()):.300}")


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def _cached(cache: sqlite3.Connection, request: str) -> list[Entity] | None:
    query = "SELECT entities FROM replies WHERE request = ? AND time > ?"
    for (stored,) in cache.execute(query, (request, time.time() - CACHE_SECONDS)).fetchall():
        rows = json.loads(stored)
        return [Entity(**row | {"aliases": tuple(row["aliases"]), "facts": ()}) for row in rows]
    return None


def _store(cache: sqlite3.Connection, request: str, entities: list[Entity]) -> None:
    now, stored = time.time(), json.dumps(list(map(asdict, entities)))
    cache.execute("DELETE FROM replies WHERE time <= ?", (now - CACHE_SECONDS,))
    cache.execute("INSERT OR REPLACE INTO replies VALUES (?, ?, ?)", (request, stored, now))


def _pause(cache: sqlite3.Connection, seconds: float) -> None:
    cache.execute("INSERT OR REPLACE INTO pace VALUES (0, ?)", (time.time() + min(seconds, _DAY),))


def _retry_after(headers: Mapping[str, str]) -> float | None:
    """The header holds seconds or a date."""
    value = headers.get("Retry-After", "").strip()
    if value.isdecimal():
        return float(value)
    date = email.utils.parsedate_tz(value)
    return None if date is None else email.utils.mktime_tz(date) - time.time()
