"""Authentication and origin checks for every request and WebSocket."""

import re

from fastapi import HTTPException
from fastapi.responses import JSONResponse, RedirectResponse, Response
from starlette.datastructures import Headers
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send

from assistant.common.errors import SayrollError
from assistant.server.context import AppContext
from assistant.server.error_page import build_error_page
from assistant.server.limits import limit_body_size
from assistant.server.seat_tokens import GM_CALLER, Caller

# A seat link is a path prefix under which the whole application is served. Unlike a cookie, it lets
# each browser tab authenticate as a different seat.
SEAT_LINK_PATTERN = re.compile(r"/seat/([^/]+)")
GM_COOKIE_NAME = "__Host-sayroll-gm"
GM_COOKIE_MAX_AGE_S = 90 * 24 * 3600
PORT_SUFFIX_PATTERN = re.compile(r":\d+$")


def redirect_gm_link(scope: Scope) -> Response | None:
    """Return a redirect that moves the GM's token from the URL to a cookie, or None.

    Players scan their QR codes from the GM's screen, so the token must not stay in its address bar.
    Returns None unless the request uses the GM's link over HTTPS.
    """
    link_match = SEAT_LINK_PATTERN.match(scope["path"])
    if link_match is None or scope["caller"] != GM_CALLER or scope["scheme"] != "https":
        return None
    response = RedirectResponse("/")
    response.set_cookie(
        GM_COOKIE_NAME, link_match[1], GM_COOKIE_MAX_AGE_S, secure=True, httponly=True
    )
    return response


def _build_rejection_response(scope: Scope, rejection: HTTPException) -> Response:
    """Return `rejection` as a page if a browser is navigating, or else as JSON."""
    if "text/html" in Headers(scope=scope).get("accept", ""):
        return build_error_page(rejection)
    return JSONResponse({"detail": rejection.detail}, rejection.status_code, rejection.headers)


class AuthMiddleware:
    """ASGI middleware that sets `scope["caller"]` and `scope["token"]`, or rejects the request.

    It also limits the size of request bodies.
    """

    def __init__(self, app: ASGIApp, app_context: AppContext) -> None:
        self._app = app
        self._app_context = app_context

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        handler = self._app
        try:
            self._authenticate_request(scope)
        except HTTPException as rejection:
            handler = _build_rejection_response(scope, rejection)
        except SayrollError as error:
            handler = JSONResponse({"detail": str(error)}, 503)
        if scope["type"] == "http":
            receive = limit_body_size(scope, receive)
        await handler(scope, receive, send)

    def _authenticate_request(self, scope: Scope) -> None:
        headers = Headers(scope=scope)
        self._validate_origin(headers)
        token = headers.get("authorization")
        if token is None and self._app_context.address.is_lan:
            token = HTTPConnection(scope).cookies.get(GM_COOKIE_NAME)
        if link_match := SEAT_LINK_PATTERN.match(scope["path"]):
            scope["root_path"], token = link_match[0], link_match[1]
        scope["token"] = token and token.rpartition(" ")[2]
        scope["caller"] = self._identify_caller(scope["token"])

    def _validate_origin(self, headers: Headers) -> None:
        """Reject an unknown Host (DNS rebinding) or a foreign Origin (CSRF) with status 403."""
        address, host = self._app_context.address, headers.get("host", "")
        if PORT_SUFFIX_PATTERN.sub("", host).lower() not in address.hosts:
            raise HTTPException(403, f"Sayroll does not answer to that Host: use {address.url}.")
        expected_origin = f"{address.scheme}://{host}"
        if headers.get("origin", expected_origin) != expected_origin:
            raise HTTPException(403, "That Origin is another website: use Sayroll's own page.")

    def _identify_caller(self, token: str | None) -> Caller:
        if token is None and not self._app_context.address.is_lan:
            return GM_CALLER
        caller = token and self._app_context.seat_tokens.find_caller(token)
        if not caller:
            raise HTTPException(
                401,
                "This needs a seat's link that has not been revoked: ask the GM for a new one.",
                {"WWW-Authenticate": "Bearer"},
            )
        return caller
