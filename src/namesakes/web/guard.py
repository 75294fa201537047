"""What every request passes before it reaches a route, and the headers of every reply."""

from starlette.datastructures import MutableHeaders
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from namesakes import limits
from namesakes.web.access import Access
from namesakes.web.peers import is_own_connection
from namesakes.web.problems import problem
from namesakes.web.rendering import screen
from namesakes.web.uploads import MAX_UPLOAD_BYTES

MAX_JSON_BYTES = 100 * limits.MB

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "Cache-Control": "no-store",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-DNS-Prefetch-Control": "off",
}
_HOLD_NO_CASE = frozenset({"/api/cluster", "/api/find", "/docs", "/openapi.json"})


class Guard:
    def __init__(self, app: ASGIApp, access: Access) -> None:
        self._app, self._access = app, access

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        request = Request(scope)
        answer = self._if_foreign(request) or self._if_unknown(request) or _if_too_large(request)
        app = answer or RequestBodyLimitMiddleware(self._app, _body_limit(request))
        return await app(scope, receive, send_with_headers)

    def _if_foreign(self, request: Request) -> Response | None:
        headers = request.headers
        host = headers.get("host", "")
        if not self._access.answers_to(host):
            return problem(request, 400, "unknown host name; start the app with --allow-host")
        origin = headers.get("origin")
        own_origin = origin is None or origin.lower().partition("://")[2] == host.lower()
        own_site = headers.get("sec-fetch-site", "none") in ("none", "same-origin")
        follows_link = request.method == "GET" and headers.get("sec-fetch-dest") == "document"
        if not own_origin or not (own_site or follows_link):
            return problem(request, 403, "requests from other sites are refused")
        return None

    def _if_unknown(self, request: Request) -> Response | None:
        path, access = request.scope["path"], self._access
        if path.startswith("/static/") or (path in _HOLD_NO_CASE and not access.shared):
            return None
        if path == "/" and "token" in request.query_params:
            return self._signed_in(request)
        scheme, _, bearer = request.headers.get("authorization", "").partition(" ")
        given = bearer if scheme.lower() == "bearer" else request.cookies.get(_cookie(request), "")
        if access.is_token(given) or self._is_owner(request):
            return None
        return self._locked(request)

    def _signed_in(self, request: Request) -> Response:
        """Takes the token out of the address bar."""
        response = RedirectResponse("/", 303)
        # Browsers send a cookie to every port of a host, so it is set only where it is needed.
        if self._is_owner(request):
            return response
        # A token typed into an address has its plus signs read as spaces.
        if not self._access.is_token(request.query_params["token"].replace(" ", "+")):
            return self._locked(request, wrong=True)
        response.set_cookie(_cookie(request), self._access.token, httponly=True, samesite="lax")
        return response

    def _is_owner(self, request: Request) -> bool:
        client, server = request.scope.get("client"), request.scope.get("server")
        return not self._access.shared and is_own_connection(client, server)

    def _locked(self, request: Request, wrong: bool = False) -> Response:
        if request.scope["path"].startswith("/api/"):
            response = problem(request, 401, "send the token, as Authorization: Bearer TOKEN")
        else:
            response = screen("locked.html", 401, wrong=wrong, shared=self._access.shared)
        response.headers["WWW-Authenticate"] = "Bearer"
        return response


def _cookie(request: Request) -> str:
    return f"namesakes-{(request.scope.get('server') or ('', ''))[1]}"


def _body_limit(request: Request) -> int:
    return MAX_UPLOAD_BYTES if request.scope["path"].endswith("/files") else MAX_JSON_BYTES


def _if_too_large(request: Request) -> Response | None:
    length, limit = request.headers.get("content-length", ""), _body_limit(request)
    if length.isdecimal() and int(length) > limit:
        return problem(request, 413, f"the request is {limits.over(limit)}")
    return None
