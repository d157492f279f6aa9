import os
import shutil

import pytest

from tests.displays.desktop import TOOLS, desktop


@pytest.fixture
def screen():
    tools = (*TOOLS, "desktop-file-validate", "gio")
    if not (all(map(shutil.which, tools)) or os.environ.get("CI")):
        pytest.skip(f"needs {', '.join(tools)}")
    with desktop() as screen:
        yield screen
