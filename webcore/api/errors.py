"""Problem documents (RFC 9457)."""

import logging

from django.core.exceptions import BadRequest, PermissionDenied, RequestDataTooBig, SuspiciousOperation
from django.http import Http404, HttpRequest, HttpResponse
from django.http.multipartparser import MultiPartParserError
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt
from pydantic import BaseModel, ValidationError
from rest_framework import exceptions

from rules.core.refusal import Refusal
from webcore.api.authentication import invalid_token
from webcore.api.validation import reasons_of
from webcore.problems import Forbidden, Invalid, NotFound, Problem, Reason, TooLarge, refused, title_of

PROBLEM_JSON = "application/problem+json"

logger = logging.getLogger(__name__)


class ProblemDocument(BaseModel):
    """Why a request was refused. `detail` is the messages of all the violations."""

    type: str
    title: str
    status: int
    detail: str
    violations: list[Reason]


def problem_response(problem: Problem) -> HttpResponse:
    document = ProblemDocument(
        type="about:blank",
        title=title_of(problem.status),
        status=problem.status,
        detail=str(problem.message),
        violations=problem.reasons,
    )
    return HttpResponse(document.model_dump_json(), PROBLEM_JSON, problem.status, headers=problem.headers)


def as_problem(error: Exception) -> Problem | None:
    """None for an error that is the server's own fault."""
    match error:
        case Problem():
            return error
        case Refusal():
            return refused(error)
        case ValidationError():
            # The request was well formed, but would push a stored value out of its bounds.
            logger.warning("A request led to an invalid %s", error.title, exc_info=error)
            return Invalid(reasons_of(error), status=422)
        case Http404():
            return NotFound()
        case exceptions.AuthenticationFailed():
            return invalid_token()
        case exceptions.PermissionDenied():
            return Forbidden("csrf-failed", _("This page is out of date. Reload it, then try again."))
        case PermissionDenied():
            return Forbidden("forbidden", _("You are not permitted to do this."))
        case RequestDataTooBig():
            return TooLarge("too-large", _("The request is too large."))
        case MultiPartParserError() | SuspiciousOperation() | BadRequest():
            return Problem("malformed-request", _("The request cannot be read."))
    return None


@csrf_exempt
def unknown_route(request: HttpRequest) -> HttpResponse:
    """Also keeps Django from redirecting to add a slash, which would turn a write into a read."""
    if request.path.endswith("/"):
        return problem_response(NotFound())
    return problem_response(NotFound(_("There is nothing here. API addresses end with a slash.")))
