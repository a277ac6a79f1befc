"""What the pages with a form share: methods, outages, and refusals shown on the form."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps

from django.core.exceptions import NON_FIELD_ERRORS, ValidationError
from django.forms import Form
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods

from games.common.api import View
from games.common.errors import OUTAGES, RefusalError, log_outage
from games.common.pages import refusal_page


def form_page(view: Callable[..., HttpResponse]) -> View:
    @require_http_methods(["GET", "HEAD", "POST"])
    @sensitive_post_parameters()
    @never_cache
    @wraps(view)
    def respond(request: HttpRequest, **kwargs: str) -> HttpResponse:
        try:
            return view(request, **kwargs)
        except OUTAGES as error:
            return refusal_page(request, log_outage(error))

    return respond


def posted(request: HttpRequest) -> QueryDict | None:
    return request.POST if request.method == "POST" else None


@contextmanager
def refusals_on(form: Form, field: str | None = None) -> Iterator[None]:
    """Turns a refusal into an error on the form, so that nothing typed is lost."""
    try:
        yield
    except RefusalError as refusal:
        is_about_field = refusal.code not in ("rate_limited", "unavailable")
        error = ValidationError(f"{refusal.message}.", code=refusal.code)
        form.add_error(field if is_about_field else None, error)


def render_form(
    request: HttpRequest, template: str, form: Form, /, **context: object
) -> HttpResponse:
    status = 400 if form.errors else 200
    if form.has_error(NON_FIELD_ERRORS, "rate_limited"):
        status = 429
    if wrong := next((field for field in form if field.errors), None):
        wrong.field.widget.attrs["autofocus"] = True
    return render(request, f"accounts/{template}.html", {"form": form, **context}, status=status)
