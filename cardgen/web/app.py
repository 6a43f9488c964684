"""The routes of `cardgen web`, which only the page itself may use. Nothing that it sends is kept."""

from pathlib import Path

from flask import Blueprint, Flask, Response, abort, current_app, request, send_file, send_from_directory
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge

from cardgen.paper.pieces import emblems
from cardgen.paper.pieces.bundled_fonts import BUNDLED_FONTS
from cardgen.reading import limits
from cardgen.web import jobs
from cardgen.web.languages import language_file_for_the_page, names_of_language_files
from cardgen.web.requests import Answer
from cardgen.web.wording import problems_for_page
from cardgen.words.problems import Problem, Report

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
A_DAY = 24 * 60 * 60  # seconds
STATIC = Path(__file__).with_name("static")
# Not the system's table, in which a script may be plain text.
FILE_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".png": "image/png"}
routes = Blueprint("cardgen", __name__)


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


def create_app(opening: Answer | None = None) -> Flask:
    """`opening` is the party that was named on the command line, for the page to fetch."""
    app = Flask(__name__, static_folder=None)
    app.config.update(MAX_CONTENT_LENGTH=limits.REQUEST_BYTES, OPENING=opening)
    app.json.sort_keys = False  # type: ignore[attr-defined]
    app.before_request(refuse_strangers)
    app.after_request(add_safety_headers)
    app.register_blueprint(routes)
    return app


@routes.app_errorhandler(HTTPException)
def tell_refusal(error: HTTPException) -> tuple[Answer, int]:
    message = error.description or error.name
    if isinstance(error, RequestEntityTooLarge):
        message = f"that is more than the limit of {limits.REQUEST_BYTES // 10**6} MB"
    return {"failed": True, "problems": problems_for_page(Report(), [Problem(message)])}, error.code or 500


@routes.get("/")
@routes.get("/static/<path:name>")
def static_file(name: str = "index.html") -> Response:
    return send_from_directory(STATIC, name, mimetype=FILE_TYPES.get(Path(name).suffix, "text/plain"))


@routes.get("/fonts/<name>.ttf")
def font(name: str) -> Response:
    if name not in BUNDLED_FONTS:
        abort(404)
    return send_file(BUNDLED_FONTS[name], "font/ttf", max_age=A_DAY)


@routes.get("/emblems/<name>.svg")
def emblem(name: str) -> Response:
    return send_from_directory(emblems.FOLDER, f"{name}.svg", mimetype="image/svg+xml", max_age=A_DAY)


@routes.get("/languages/<name>.json")
def language_file(name: str) -> Answer:
    if name not in names_of_language_files():
        abort(404)
    return language_file_for_the_page(name)


@routes.post("/api/opening")
def opening() -> Answer:
    return {"opening": current_app.config["OPENING"]}


@routes.post("/api/<job>")
def job(job: str) -> Answer:
    if job not in jobs.JOBS:
        abort(404)
    try:
        data = request.get_json()
    except RecursionError:
        abort(400, "the request is nested too deeply")
    return jobs.answer(job, data)
