import shutil
import socket
import time
from contextlib import contextmanager

import psutil
import pytest
from support import EXAMPLES, free_port, start_python

pytest.importorskip("gradio", reason="needs the demo extra")
playwright = pytest.importorskip("playwright.sync_api")

MARKUP = '<img src=x onerror="document.title=1"> **Brew**'


@contextmanager
def serving(port, *arguments, **options):
    process = start_python(*arguments, **options)
    try:
        for _ in range(1200):
            assert process.poll() is None, process.stderr.read()
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", port)) == 0:
                    break
            time.sleep(0.1)
        listening = [
            c.laddr for c in psutil.Process(process.pid).net_connections() if c.status == "LISTEN"
        ]
        assert listening == [("127.0.0.1", port)]
        yield f"http://127.0.0.1:{port}/"
    finally:
        process.kill()
        process.communicate()


@pytest.fixture
def browser():
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("needs Chromium on the PATH")
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=chromium, args=["--disable-quic"])


def test_the_page_answers_and_shows_text_as_text(browser, tmp_path):
    port, catalogue = free_port(), tmp_path / "products.csv"
    quoted = '"' + MARKUP.replace('"', '""') + '"'
    catalogue.write_text(
        (EXAMPLES / "products.csv").read_text().replace("loose-leaf green tea", quoted)
    )
    with serving(
        port, "-m", "ektvqa", "demo", "--port", port, env={"GRADIO_SERVER_NAME": "0.0.0.0"}
    ) as url:
        page, elsewhere = browser.new_page(viewport={"width": 1280, "height": 1000}), []
        page.route(
            lambda asked: not asked.startswith(url),
            lambda r: (elsewhere.append(r.request.url), r.abort()),
        )
        page.goto(url)
        answer = page.get_by_label("Answer")
        page.get_by_role("button", name="Ask").click()
        playwright.expect(answer).to_have_value("Error: choose a photo first", timeout=60_000)
        for name, file in (("photo", EXAMPLES / "tea.jpg"), ("catalogue", catalogue)):
            page.locator(f"#{name} input[type=file]").set_input_files(file)
            playwright.expect(page.locator(f"#{name} a[download]")).to_be_visible(timeout=60_000)
        page.get_by_label("Question").fill("who makes this?")
        page.get_by_role("button", name="Ask").click()
        playwright.expect(page.locator("#meanings")).to_contain_text(MARKUP, timeout=60_000)
        page.wait_for_function("document.querySelector('#evidence img')?.naturalWidth > 0")
        page.screenshot(path=tmp_path / "page.png")
        assert answer.input_value().startswith("Fernwick Tea Company")
        assert "Fernwick" not in page.get_by_label("Without knowledge").input_value()
        assert "chosen" in page.locator("#meanings").inner_text()
        assert (page.title(), page.locator("#meanings img").count(), elsewhere) == ("EKTVQA", 0, [])
        assert page.request.get(f"{url}config").json()["analytics_enabled"] is False


def test_a_space_runs_from_its_own_folder(cli, tmp_path):
    space, port = tmp_path / "space", free_port()
    assert cli("demo", "--space", space)[0] == 0
    assert "sdk: gradio" in (space / "README.md").read_text()
    assert "rapidocr" in (space / "requirements.txt").read_text()
    start = "import runpy, ektvqa; assert 'space' in ektvqa.__file__; runpy.run_path('app.py')"
    with serving(port, "-c", start, cwd=space, env={"GRADIO_SERVER_PORT": str(port)}):
        assert cli("demo", "--space", space)[0] == 1


def test_one_visitors_catalogue_does_not_answer_the_next():
    from ektvqa.demo.answers import Asker

    asker, photo = Asker(), str(EXAMPLES / "tea.jpg")
    assert "Fernwick" in asker(photo, str(EXAMPLES / "products.csv"), "who makes this?").answer
    assert "Fernwick" not in asker(photo, None, "who makes this?").answer
