import os
import shutil

import pytest

from programs.site.building.site import build_site
from tests.site.browser import TOOLS, Visitor, chromium, serving


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    if not (all(map(shutil.which, TOOLS)) or os.environ.get("CI")):
        pytest.skip(f"needs {', '.join(TOOLS)}")
    folder = tmp_path_factory.mktemp("host") / "games"
    build_site(folder)
    return folder


@pytest.fixture(scope="module")
def browser(site):
    with chromium() as browser:
        yield browser


@pytest.fixture
def server(site):
    with serving(site) as server:
        yield server


@pytest.fixture
def visit(browser, server):
    """Each call opens another tab of one browser profile."""
    visitors = []

    def visit(fragment="", **options):
        context = visitors[0].page.context if visitors else browser.new_context(**options)
        visitors.append(Visitor(context, server.url + fragment))
        return visitors[-1]

    yield visit
    if visitors:
        visitors[0].page.context.close()
    assert [fault for visitor in visitors for fault in visitor.faults] == []
