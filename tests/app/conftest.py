import threading
import time

import httpx
import pytest
from playwright.sync_api import expect

from analyzer.app.serving import Server

PATIENCE = 150  # seconds, since a first run compiles


class Served:
    """The app, on an empty folder."""

    def __init__(self, folder, trust=False):
        folder.mkdir(exist_ok=True)
        self.folder, self.server = folder, Server(folder, 0, trust)
        self.address, self.desk = self.server.address, self.server.desk
        self.desk.warm_up = lambda: None  # only the workers that a test needs are started
        self.thread = threading.Thread(target=self.server.run)
        self.thread.start()
        self.client = httpx.Client(base_url=self.address, trust_env=False, timeout=PATIENCE)

    def close(self):
        self.client.close()
        self.server.stop()
        self.thread.join()

    def call(self, address, **body):
        return self.client.post(address, json=body).raise_for_status().json()

    def until(self, news, holds=lambda news: news["over"]):
        deadline = time.monotonic() + PATIENCE
        while not holds(news):
            assert not news["over"] and time.monotonic() < deadline, news
            news = self.call(f"jobs/{news['id']}?version={news['version']}")
        return news

    def outcome(self, address, **body):
        news = self.call(address, **body)
        return self.until(news) if "id" in news else news


@pytest.fixture
def serve(tmp_path):
    started = []
    yield lambda **options: started.append(Served(tmp_path / "games", **options)) or started[-1]
    for each in started:
        each.close()


@pytest.fixture
def served(serve):
    return serve()


@pytest.fixture
def page(served, browser):
    """At 1,024 px. Any error in the console fails the test, as does any request to elsewhere."""
    opened, errors, requests = browser.new_page(viewport={"width": 1024, "height": 720}), [], []
    opened.on("console", lambda message: message.type == "error" and errors.append(message.text))
    opened.on("pageerror", errors.append)
    opened.on("request", lambda request: requests.append(request.url))
    opened.set_default_timeout(1000 * PATIENCE)
    expect.set_options(timeout=1000 * PATIENCE)
    opened.goto(served.address)
    yield opened
    assert opened.evaluate("document.documentElement.scrollWidth") <= 1024
    opened.close()
    assert errors == []
    assert [url for url in requests if not url.startswith((served.address, "data:"))] == []
