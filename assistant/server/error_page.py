"""The page that a browser gets in place of a JSON refusal, as for a revoked link."""

from base64 import b64encode
from hashlib import sha256
from html import escape

from fastapi import HTTPException
from fastapi.responses import HTMLResponse

# A caller without access cannot load the stylesheets, so the page has its own.
_STYLE = """
body { margin: 0; min-height: 100dvh; display: grid; place-items: center; background: #1d3528;
  color: #f6f0df; font: 1.15rem/1.5 system-ui, sans-serif; text-align: center; }
main { max-width: 26rem; padding: 1.5rem; }
h1 { color: #e9b44c; font: 700 2rem/1.2 Georgia, serif; }
"""
_STYLE_HASH = b64encode(sha256(_STYLE.encode()).digest()).decode()
_CONTENT_POLICY = f"default-src 'none'; style-src 'sha256-{_STYLE_HASH}'; frame-ancestors 'none'"
_TEMPLATE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>This link does not work · Sayroll</title>
<style>{style}</style>
<main><h1>This link does not work</h1><p>{detail}</p></main>
</html>
"""


def build_error_page(rejection: HTTPException) -> HTMLResponse:
    """Return a page with the detail, status and headers of `rejection`."""
    return HTMLResponse(
        _TEMPLATE.format(style=_STYLE, detail=escape(rejection.detail)),
        rejection.status_code,
        {**(rejection.headers or {}), "Content-Security-Policy": _CONTENT_POLICY},
    )
