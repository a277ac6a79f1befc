"""What the pages with a form share: methods, `next`, and refusals shown on the form."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps

from django.core.exceptions import NON_FIELD_ERRORS, ValidationError
from django.forms import Form
from django.http import HttpRequest, HttpResponse, HttpResponseBase, QueryDict
from django.shortcuts import render
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.csrf import csrf_exempt, csrf_protect
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods

from games.common.api import View
from games.common.errors import RefusalError
from games.common.pages import personal_page

_MAX_NEXT_LENGTH = 500


def form_page(view: View) -> View:
    allowed = require_http_methods(["GET", "HEAD", "POST"])
    return allowed(sensitive_post_parameters()(personal_page(view)))


def unless_done(answer: Callable[..., HttpResponse | None]) -> Callable[[View], View]:
    """Lets `answer`, which must store nothing, reply before the CSRF token is checked.

    A login changes the token. So a form in a second tab, or one sent twice, has an old one.
    """

    def decorate(view: View) -> View:
        protected = csrf_protect(view)

        @csrf_exempt
        @wraps(view)
        def respond(request: HttpRequest, **kwargs: str) -> HttpResponseBase:
            return answer(request, **kwargs) or protected(request, **kwargs)

        return respond

    return decorate


def next_path(request: HttpRequest) -> str:
    """The path on this site that the visitor came from, or ""."""
    path = request.POST.get("next") or request.GET.get("next", "")
    is_path = path.startswith("/") and path.isprintable() and len(path) <= _MAX_NEXT_LENGTH
    return path if is_path and url_has_allowed_host_and_scheme(path, allowed_hosts=None) else ""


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
    context |= {"form": form, "next": next_path(request)}
    return render(request, f"accounts/{template}.html", context, status=status)
