import email.utils
import json
import logging
import multiprocessing
import pickle
import threading
import time
from concurrent.futures import ProcessPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

import pytest

from ektvqa.knowledge.google import GoogleKnowledgeGraph
from ektvqa.knowledge.wikidata import WikidataSearch
from modeling_ektvqa.entities import Entity
from modeling_ektvqa.errors import InputError

KEY = "not-a-real-key-123"
RESULT = {
    "@id": "kg:/m/1",
    "name": "Zing",
    "description": "Drink",
    "detailedDescription": {"articleBody": "Zing is a cola. "},
}
GOOGLE_REPLY = {"itemListElement": [{"result": RESULT}, {"result": {"@id": "kg:/m/2"}}]}
ZING = Entity("Zing", "Drink. Zing is a cola.", source="google", id="kg:/m/1")
SILENCE = "silence"


class Handler(BaseHTTPRequestHandler):
    """Gives the server's replies in turn, and the last one from then on."""

    def do_GET(self):
        server = self.server
        server.times.append(time.time())
        server.requests.append((dict(parse_qsl(urlsplit(self.path).query)), self.headers))
        reply = server.replies.pop(0) if len(server.replies) > 1 else server.replies[0]
        if reply == SILENCE:
            server.finished.wait()
            return
        status, body, headers = reply if isinstance(reply, tuple) else (200, reply, {})
        self.send_response(status)
        for header in headers.items():
            self.send_header(*header)
        self.end_headers()
        self.wfile.write((body if isinstance(body, str) else json.dumps(body)).encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setenv("GOOGLE_KG_API_KEY", KEY)
    monkeypatch.setenv("WIKIDATA_CONTACT", "operator@example.org")
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.replies, server.requests, server.times = [GOOGLE_REPLY], [], []
        server.finished = threading.Event()
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.finished.set()
        server.shutdown()


@pytest.fixture
def source(server, tmp_path):
    def make(kind=GoogleKnowledgeGraph, **options):
        quick = {"requests_per_minute": 60_000, "first_wait": 0.001, "attempts": 2}
        endpoint = f"http://127.0.0.1:{server.server_port}/search"
        return kind(endpoint=endpoint, cache_dir=tmp_path, **quick | options)

    return make


def test_google(server, source):
    assert source().search(["ZING", "Zing", " "]) == {"ZING": [ZING], "Zing": [ZING]}
    assert source().search_misread(["zinq"]) == {}
    ((query, headers),) = server.requests
    assert query == {"query": "zing", "languages": "en", "limit": "4"}
    assert headers["X-Goog-Api-Key"] == KEY


def test_wikidata(server, source):
    hits = [
        {"id": "Q1", "label": "Zing", "description": "Wikimedia disambiguation page"},
        {"id": "Q2", "label": "Acme Cola", "match": {"type": "alias", "text": "Zing"}},
        {"id": "Q5", "label": "human", "match": {"type": "entityId", "text": "Q5"}},
    ]
    server.replies = [{"error": {"code": "maxlag"}}, {"search": hits}]
    expected = Entity("Acme Cola", aliases=("Zing",), source="wikidata", id="Q2")
    assert source(WikidataSearch).search(["zing"]) == {"zing": [expected]}
    assert "operator@example.org" in server.requests[0][1]["User-Agent"]


def test_recorded_replies(server, source, shared_data):
    names = ["google_kg_malcolm_gladwell.json", "wikidata_search_discovery.json"]
    server.replies = [(shared_data / "services" / name).read_text("utf-8") for name in names]
    person, event = source().search(["x"])["x"]
    assert person.description.startswith("Canadian journalist. Malcolm") and not event.description
    assert len(source(WikidataSearch).search(["x"])["x"]) == 6


def test_hits_and_misses_are_cached_on_disk(server, source):
    server.replies = [GOOGLE_REPLY, {"itemListElement": []}]
    for _ in range(2):
        assert source().search(["zing", "qqq"]) == {"zing": [ZING]}
    assert len(server.requests) == 2


@pytest.mark.parametrize(
    ("failure", "cause"),
    [
        ((429, "<html>Slow down</html>", {}), "HTTP 429"),
        ((503, "", {"Retry-After": "soon"}), "HTTP 503"),
        ("<html>Log in to this network</html>", "not a list of results"),
        ({"unexpected": 1}, "not a list of results"),
        ((403, {"error": {"message": "Quota\nspent"}}, {}), "HTTP 403: Quota spent"),
        ((302, "", {"Location": "/elsewhere"}), "HTTP 302"),
        (SILENCE, "no reply"),
    ],
)
def test_a_failure_is_reported_and_never_cached(server, source, failure, cause):
    server.replies = [failure]
    with pytest.raises(InputError, match=cause):
        source(timeout=0.1 if failure == SILENCE else 20).search(["zing"])
    server.replies = [GOOGLE_REPLY]
    assert source().search(["zing"]) == {"zing": [ZING]}


def test_retry_after_is_waited_for(server, source):
    server.replies = [(429, "<html></html>", {"Retry-After": "1"}), GOOGLE_REPLY]
    assert source().search(["zing"]) == {"zing": [ZING]}
    assert server.times[1] - server.times[0] >= 1


def test_a_long_pause_stops_the_run_and_binds_the_next(server, source):
    date = email.utils.formatdate(time.time() + 3600, usegmt=True)
    server.replies = [(429, "", {"Retry-After": date})]
    for _ in range(2):
        with pytest.raises(InputError, match="asks for a pause"):
            source().search(["zing"])
    assert len(server.requests) == 1


def test_processes_share_the_rate_limit_and_the_cache(server, source):
    texts = [[f"word{n}" for n in order] for order in (range(8), reversed(range(8)))]
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
        first, second = pool.map(source(requests_per_minute=600).search, texts)
    assert first == second and len(server.requests) == 8
    # Eight requests span seven intervals; one is allowed for the first request's own delay.
    assert server.times[-1] - server.times[0] >= 0.6


def test_the_key_is_kept_nowhere(server, source, tmp_path, caplog):
    caplog.set_level(logging.DEBUG)
    server.replies = [GOOGLE_REPLY, (400, {"error": {"message": f"bad key {KEY}"}}, {})]
    google = source()
    with pytest.raises(InputError, match="bad key") as raised:
        google.search(["zing", "cola"])
    kept = [str(raised.value), repr(google), google.fingerprint(), caplog.text]
    kept += [pickle.dumps(google), *(path.read_bytes() for path in tmp_path.iterdir())]
    assert KEY not in repr(kept)


def test_the_fingerprint_follows_the_settings(source):
    sources = [source(), source(timeout=1), source(language="de"), source(WikidataSearch)]
    assert len({each.fingerprint() for each in sources}) == 3


@pytest.mark.parametrize(
    ("kind", "variable"),
    [(GoogleKnowledgeGraph, "GOOGLE_KG_API_KEY"), (WikidataSearch, "WIKIDATA_CONTACT")],
)
def test_a_missing_setting_is_named(source, monkeypatch, kind, variable):
    monkeypatch.delenv(variable)
    with pytest.raises(InputError, match=variable):
        source(kind)
