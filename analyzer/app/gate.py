"""Lets in only the browser that was given the address, and limits what it may send."""

import secrets
from collections.abc import Awaitable, Callable, MutableMapping
from typing import Any

from fastapi import Request
from fastapi.responses import PlainTextResponse

MOST_BYTES = 20 * 2**20  # in one request, as in a sheet of cards
POLICY = (
    "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; base-uri 'none'; form-action 'none'"
)
HEADERS = {
    b"content-security-policy": f"{POLICY}; frame-ancestors 'none'".encode(),
    b"referrer-policy": b"same-origin",
    b"x-content-type-options": b"nosniff",
    b"cache-control": b"no-store",
}

Message = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]


class Gate:
    """The token is the first part of every path. A cookie would go to every other server on this computer too."""

    def __init__(self, inner: Callable[[Message, Receive, Send], Awaitable[None]], port: int, token: str) -> None:
        self.inner, self.prefix = inner, f"/{token}/"
        self.hosts = [f"{name}{f':{port}' * (port != 80)}" for name in ("127.0.0.1", "localhost")]

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = list((HEADERS | dict(message["headers"])).items())
            await send(message)

        if refusal := self.refusal(Request(scope)):
            await PlainTextResponse(*refusal)(scope, receive, send_guarded)
        else:
            await self.inner({**scope, "root_path": self.prefix[:-1]}, receive, send_guarded)

    def refusal(self, request: Request) -> tuple[str, int] | None:
        host, start = request.headers.get("host"), request.scope["path"][: len(self.prefix)]
        if host not in self.hosts or request.headers.get("origin", f"http://{host}") != f"http://{host}":
            return "Only the analyser's own page may ask this.", 403
        if not secrets.compare_digest(start.encode(errors="replace"), self.prefix.encode()):
            return "Open the whole address that `analyzer app` printed. It is new each time.", 403
        if "transfer-encoding" in request.headers or int(request.headers.get("content-length", 0)) > MOST_BYTES:
            return f"A request must state its length, which may be {MOST_BYTES >> 20} MB at most.", 413
        return None
