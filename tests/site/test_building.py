import pytest

from programs.files.store.disk import FileError
from programs.site.building import pyodide
from programs.site.building.site import build_site


def test_without_npm_one_line_says_so_and_nothing_is_written(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(FileError, match="needs npm, which comes with Node"):
        build_site(tmp_path / "site")
    assert not (tmp_path / "site").exists()


def test_another_sites_page_is_not_replaced(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(FileError, match="is not ours"):
        build_site(tmp_path)
    assert (tmp_path / "index.html").read_text() == "mine"


def test_a_pyodide_that_is_not_the_pinned_one_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(pyodide, "_run", lambda *_: (tmp_path / "pyodide.tgz").write_bytes(b"other"))
    with pytest.raises(FileError, match="wrong checksum"):
        pyodide.fetch(tmp_path)
