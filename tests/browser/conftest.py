import pytest

from tests.servers import Server
from tests.support import need_module

playwright = need_module("playwright.sync_api")

from tests.browser.offline import Devices, DeviceVisitor  # noqa: E402
from tests.browser.visitor import DESKTOP, Visitor, launch  # noqa: E402


def pytest_generate_tests(metafunc):
    """What one person does is tested in both homes."""
    if "visit" in metafunc.fixturenames:
        marker = next(filter(None, map(metafunc.definition.get_closest_marker, ("server", "device"))), None)
        metafunc.parametrize("host", [marker.name] if marker else ["server", "device"])


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


# Not for the session: Playwright holds the thread's event loop, which other folders' tests need.
@pytest.fixture(scope="package")
def browser():
    with playwright.sync_playwright() as running, launch(running, "--process-per-site") as chromium:
        yield chromium


@pytest.fixture(scope="package")
def devices(browser, site):
    return Devices(browser, site)


@pytest.fixture
def visit(request, browser, host):
    """Makes visitors, each a person of his own. The test fails if any of their pages had a fault."""
    visitors = []

    def make(device=DESKTOP, url=None, context=None, **settings):
        if host == "device":
            visitor = DeviceVisitor(request.getfixturevalue("devices"), device, settings, **context or {})
        else:
            url = url or request.getfixturevalue("server").url
            visitor = Visitor(browser, url, device, settings, **context or {})
        visitors.append(visitor)
        return visitor

    yield make
    for visitor in visitors:
        visitor.leave()
    assert [fault for visitor in visitors for fault in visitor.faults] == []
