"""The health check and the error pages."""

from django.core.exceptions import DisallowedHost, RequestDataTooBig, TooManyFieldsSent
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render

from battles import warmup
from battles.games import SYSTEMS


def health(request: HttpRequest) -> HttpResponse:
    warmup.start()
    warming = [slug for slug in SYSTEMS if not warmup.is_ready(slug)]
    return JsonResponse({"ready": not warming, "warming": warming}, status=503 if warming else 200)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    if request.path.startswith("/api/"):
        errors = [{"path": "", "message": "There is no such route. /api/v1/docs lists them."}]
        return JsonResponse({"errors": errors}, status=404)
    message = "The link may be mistyped, or its owner may have deleted what it led to."
    return _error(request, 404, "Nothing is here", message)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, DisallowedHost):
        message = "Sandtable does not answer to this host name. Add it to SANDTABLE_HOSTS."
    elif isinstance(exception, RequestDataTooBig | TooManyFieldsSent):
        message = "That request is larger than Sandtable accepts."
    else:
        message = "Sandtable could not read that request."
    if request.path.startswith("/api/"):
        return JsonResponse({"errors": [{"path": "", "message": message}]}, status=400)
    return HttpResponse(message, content_type="text/plain", status=400)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    message = "Saving and fighting need cookies. Allow them, go back and reload the page."
    return _error(request, 403, "That did not go through", message)


def _error(request: HttpRequest, status: int, heading: str, message: str) -> HttpResponse:
    return render(request, "error.html", {"heading": heading, "message": message}, status=status)
