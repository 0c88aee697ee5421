import pytest

from tests.servers import Server
from tests.support import need_module

playwright = need_module("playwright.sync_api")

from tests.browser.visitor import DESKTOP, Visitor, launch  # noqa: E402


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


# Not for the session: Playwright holds the thread's event loop, which other folders' tests need.
@pytest.fixture(scope="module")
def browser():
    with playwright.sync_playwright() as running, launch(running) as chromium:
        yield chromium


@pytest.fixture
def visit(browser, server):
    """Makes visitors, each with a cookie of his own. The test fails if any of their pages had a fault."""
    visitors = []

    def make(device=DESKTOP, url=server.url, context=None, **settings):
        visitors.append(Visitor(browser, url, device, settings, **context or {}))
        return visitors[-1]

    yield make
    for visitor in visitors:
        visitor.context.close()
    assert [fault for visitor in visitors for fault in visitor.faults] == []
