"""Serves the workbench, or says how to build it."""

from pathlib import Path

from fastapi import APIRouter, Response
from fastapi.responses import FileResponse, HTMLResponse

from priorlight.errors import NotFoundError

BUNDLE = Path(__file__).parent.parent / "workbench"

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_PAGE_HEADERS = {"content-security-policy": _POLICY, "cache-control": "no-cache"}
_ASSET_HEADERS = {"cache-control": "max-age=31536000, immutable"}  # an asset's name holds a hash of its content
_NOT_BUILT = """<!doctype html>
<html lang="en">
<meta name="color-scheme" content="light dark">
<title>priorlight</title>
<h1>The workbench is not built</h1>
<p>Building it needs Node.js 26. With that installed, run <code>make web</code> in a checkout of priorlight,
or install priorlight again. Then reload this page.</p>
<p>The command line and <a href="docs">the API</a> work without it.</p>
</html>
"""

router = APIRouter(include_in_schema=False)


@router.get("/")
def page() -> Response:
    index = BUNDLE / "index.html"
    return HTMLResponse(index.read_bytes() if index.exists() else _NOT_BUILT, headers=_PAGE_HEADERS)


@router.get("/assets/{name}")
def asset(name: str) -> Response:
    if (file := BUNDLE / "assets" / name) not in BUNDLE.glob("assets/*"):
        raise NotFoundError(f'The workbench has no file "{name}". Reload the page.')
    return FileResponse(file, headers=_ASSET_HEADERS)
