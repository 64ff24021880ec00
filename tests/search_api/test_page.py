import pytest

from priorlight.errors import NotFoundError
from priorlight.search_api import page


@pytest.fixture
def bundle(tmp_path, monkeypatch):
    monkeypatch.setattr(page, "BUNDLE", tmp_path)
    return tmp_path


def test_the_page_may_load_nothing_from_other_hosts(api):
    assert api.get("/").headers["content-security-policy"].startswith("default-src 'none'; script-src 'self';")


def test_without_a_bundle_the_page_says_what_is_needed(bundle):
    assert b"Node.js 26" in page.page().body
    (bundle / "index.html").write_text("built")
    assert page.page().body == b"built"


@pytest.mark.parametrize("name", ["old.js", "..", "../index.html"])
def test_only_the_bundles_assets_are_served(bundle, name):
    (bundle / "index.html").touch()
    (bundle / "assets").mkdir()
    (bundle / "assets" / "app.js").touch()
    assert page.asset("app.js").media_type == "text/javascript"
    with pytest.raises(NotFoundError):
        page.asset(name)
