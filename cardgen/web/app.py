"""The routes. Each request brings the whole party, and nothing of it is kept."""

import io
from typing import Any

from flask import Blueprint, Flask, Response, abort, current_app, g, send_file, send_from_directory
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge

from cardgen import limits, pictures
from cardgen.party_file.plain_data import GROUPS
from cardgen.party_file.trees import GROUP_KEYS
from cardgen.printable import emblems
from cardgen.printable.bundled_fonts import BUNDLED_FONTS
from cardgen.problems import CardgenError, Report
from cardgen.web import guards, importing, preview, rolling
from cardgen.web.downloads import DOWNLOADS
from cardgen.web.drafts import entries_in, read_draft
from cardgen.web.forms import describe_forms
from cardgen.web.requests import draft_sent, files_sent, index_sent, value_sent, word_sent
from cardgen.web.wording import problems_for_page

Answer = dict[str, Any]

A_DAY = 24 * 60 * 60  # seconds
routes = Blueprint("cardgen", __name__)


def create_app(opening: Answer | None = None) -> Flask:
    """`opening` is the party that was named on the command line, for the page to fetch."""
    app = Flask(__name__)
    app.config.update(MAX_CONTENT_LENGTH=limits.REQUEST_BYTES, OPENING=opening)
    app.json.sort_keys = False  # type: ignore[attr-defined]
    app.before_request(start_report)
    app.before_request(guards.refuse_strangers)
    app.after_request(guards.add_safety_headers)
    app.register_blueprint(routes)
    return app


def start_report() -> None:
    g.report = Report()


@routes.app_errorhandler(CardgenError)
def tell_problems(error: CardgenError) -> Answer:
    """A mistake in a field is an ordinary answer, since it comes with nearly every half-typed word."""
    return {"failed": True, "problems": problems_for_page(g.report, error.details)}


@routes.app_errorhandler(HTTPException)
def tell_refusal(error: HTTPException) -> tuple[Answer, int]:
    message = error.description or error.name
    if isinstance(error, RequestEntityTooLarge):
        message = f"that is more than the limit of {limits.REQUEST_BYTES // 10**6} MB"
    return tell_problems(CardgenError(message)), error.code or 500


@routes.get("/")
def page() -> Response:
    return current_app.send_static_file("index.html")


@routes.get("/fonts/<name>")
def font(name: str) -> Response:
    if name not in BUNDLED_FONTS:
        abort(404)
    return send_file(BUNDLED_FONTS[name], "font/ttf", max_age=A_DAY)


@routes.get("/emblems/<name>")
def emblem(name: str) -> Response:
    if name not in emblems.emblem_names():
        abort(404)
    return send_from_directory(emblems.FOLDER, f"{name}.svg", mimetype="image/svg+xml", max_age=A_DAY)


@routes.post("/api/start")
def start() -> Answer:
    return {"opening": current_app.config["OPENING"], "most_bytes": limits.REQUEST_BYTES}


@routes.post("/api/forms")
def forms() -> Answer:
    """Mistakes are passed over, so that there is always a form to mend them in."""
    return {"forms": describe_forms(read_draft(draft_sent(), g.report))}


@routes.post("/api/close-up")
def close_up() -> Answer:
    group, index = word_sent("group", GROUPS), index_sent("index", limits.PAGE_ENTRIES)
    return preview.close_up(draft_sent(), group, index, g.report) | {"problems": problems_for_page(g.report)}


@routes.post("/api/pages")
def pages() -> Answer:
    first = index_sent("first", limits.CHARACTERS)
    return preview.pages(draft_sent(), first, g.report) | {"problems": problems_for_page(g.report)}


@routes.post("/api/roll")
def roll() -> Answer:
    return {**rolling.roll_table(draft_sent(), value_sent("count", str), value_sent("seed", str), g.report)}


@routes.post("/api/reroll")
def reroll() -> Answer:
    draft = draft_sent()
    seat = index_sent("index", len(entries_in(draft, "characters")))
    return {**rolling.reroll_seat(draft, seat, g.report)}


@routes.post("/api/rename")
def rename() -> Answer:
    draft = draft_sent()
    seat = index_sent("index", len(entries_in(draft, "characters")))
    return {**rolling.carry_new_name(draft, seat, value_sent("old_name", str))}


@routes.post("/api/roll-one-more")
def roll_one_more() -> Answer:
    return {"party": rolling.roll_one_more(draft_sent(), word_sent("group", GROUP_KEYS), g.report)}


@routes.post("/api/import/<any(text, files):kind>")
def import_party(kind: str) -> Answer:
    try:
        if kind == "text":
            return importing.import_text(value_sent("text", str), draft_sent(), g.report)
        return importing.import_files(files_sent(), draft_sent(), g.report)
    except CardgenError as error:
        errors = dict.fromkeys([*g.report.errors, *error.details])
        return {"party": None, "doubts": [importing.with_line(problem) for problem in errors]}


@routes.post("/api/picture")
def picture() -> Answer:
    files = importing.DroppedFiles(files_sent())
    key = word_sent("key", ("portrait", "picture"))
    return {"address": pictures.as_data_address(next(iter(files.contents)), files, key)}


@routes.post("/api/download")
def download() -> Response:
    made = DOWNLOADS[word_sent("kind", DOWNLOADS)](draft_sent(), g.report)
    response = send_file(io.BytesIO(made.content), as_attachment=True, download_name=made.name)
    response.headers["Cache-Control"] = "no-store"
    return response
