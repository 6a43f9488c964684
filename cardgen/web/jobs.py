"""All that the page can ask for. Flask calls `answer` for `cardgen web`, and a worker does in the browser."""

from collections.abc import Callable

from cardgen.web import cards, printing
from cardgen.web.checking import check
from cardgen.web.downloads import download
from cardgen.web.forms import describe_forms
from cardgen.web.requests import Answer, Request
from cardgen.web.wording import problems_for_page
from cardgen.words.problems import CardgenError
from cardgen.words.speaking import speaking


def _roll(request: Request) -> Answer:
    from cardgen.web.rolling import roll  # a first card is shown sooner without it

    return roll(request)


def _bring_in(request: Request) -> Answer:
    from cardgen.web.importing import bring_in

    return bring_in(request)


def _translate(request: Request) -> Answer:
    from cardgen.web.translating import translate

    return translate(request)


JOBS: dict[str, Callable[[Request], Answer]] = {
    "forms": describe_forms,
    "fronts": cards.fronts,
    "close-up": cards.close_up,
    "check": check,
    "pages": printing.pages,
    "roll": _roll,
    "bring-in": _bring_in,
    "translate": _translate,
    "download": download,
}


def answer(job: str, data: object) -> Answer:
    """Both are plain data. A mistake is an ordinary answer, since it comes with many a half-typed word."""
    request = Request(data)
    with speaking(request.language):
        try:
            return JOBS[job](request) | {"problems": problems_for_page(request.report)}
        except CardgenError as error:
            return {"failed": True, "problems": problems_for_page(request.report, error.details)}
