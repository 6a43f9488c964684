"""Only the page itself, on this machine, may use the server."""

from flask import Response, abort, request

LOOPBACK = "127.0.0.1"
SAFETY_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; connect-src 'self'; "
        "img-src 'self' data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
        "require-trusted-types-for 'script'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def refuse_strangers() -> None:
    """Another site can send a browser here, even under a name of its own that leads to this machine."""
    port = request.environ["SERVER_PORT"]
    own_hosts = [f"{name}:{port}".removesuffix(":80") for name in (LOOPBACK, "localhost")]
    host = request.headers.get("Host")
    if host not in own_hosts:
        abort(403, "cardgen answers only at its own address on this machine")
    if request.headers.get("Origin", f"http://{host}") != f"http://{host}":
        abort(403, "cardgen answers only its own page")


def add_safety_headers(response: Response) -> Response:
    """The page runs no script and loads nothing but its own, and a party is never cached on disk."""
    response.headers.update(SAFETY_HEADERS)
    response.headers.setdefault("Cache-Control", "no-store")
    return response
