"""What services raise. The API answers it as a problem document, and a page as an error page.

The rules' own `Refusal` is the 422.
"""

from django.utils.translation import gettext as _


class Problem(Exception):
    status = 400

    def __init__(self, code: str, message: str, field: str = "") -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.field = field


class Forbidden(Problem):
    status = 403


class NotFound(Problem):
    """Also the answer to an outsider, who must not learn that the thing exists."""

    status = 404

    def __init__(self, message: str = "") -> None:
        super().__init__("not-found", message or _("There is nothing here, or it is not yours to see."))


class Conflict(Problem):
    status = 409


class TooLarge(Problem):
    status = 413


class NotAllowed(Problem):
    """Well formed and from the right person, but against a rule of the product or of the table."""

    status = 422
