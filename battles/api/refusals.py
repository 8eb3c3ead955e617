"""Every refusal has one shape: `{"errors": [{"path", "message"}]}`."""

from collections.abc import Iterable
from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from ninja import NinjaAPI
from ninja.errors import HttpError, ValidationError

from battles.engine.problems import Problem, Refusal, unknown
from battles.live import MAX_DOCUMENT_BYTES, decode_json


def answer_refusals(api: NinjaAPI) -> None:
    @api.exception_handler(Refusal)
    def refused(request: HttpRequest, refusal: Refusal) -> HttpResponse:
        return _errors(422, refusal.problems)

    @api.exception_handler(HttpError)
    def failed(request: HttpRequest, error: HttpError) -> HttpResponse:
        return _errors(error.status_code, [Problem("", error.message)])

    @api.exception_handler(ValidationError)
    def invalid(request: HttpRequest, failure: ValidationError) -> HttpResponse:
        problems = [Problem(str(error["loc"][-1]), f"{error['msg']}.") for error in failure.errors]
        return _errors(422, problems)


def _errors(status: int, problems: Iterable[Problem]) -> HttpResponse:
    return JsonResponse({"errors": [problem._asdict() for problem in problems]}, status=status)


def posted_bytes(request: HttpRequest) -> bytes:
    body = request.read(MAX_DOCUMENT_BYTES + 1)
    if len(body) > MAX_DOCUMENT_BYTES:
        raise HttpError(413, f"A document may be at most {MAX_DOCUMENT_BYTES // 2**20} MB.")
    return body


def posted_json(request: HttpRequest) -> Any:
    try:
        return decode_json(posted_bytes(request))
    except Refusal as refusal:
        raise HttpError(400, str(refusal)) from refusal


def only_parameters(request: HttpRequest, *known: str) -> None:
    """A mistyped `trials` must not pass as no `trials` at all."""
    for name in request.GET:
        if name not in known:
            raise Refusal(Problem(name[:60], unknown("parameter", name, known)))
