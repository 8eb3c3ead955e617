import math

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.utils.cache import add_never_cache_headers
from django.utils.deprecation import MiddlewareMixin

from battles.accounts import throttle


class ThrottleMiddleware(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if not isinstance(exception, throttle.Throttled):
            return None
        context = {"minutes": math.ceil(exception.seconds / 60)}
        response = render(request, "accounts/throttled.html", context, status=429)
        response["Retry-After"] = exception.seconds
        add_never_cache_headers(response)
        return response

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        throttle.send_trust(request, response)
        return response
