from django.utils.deprecation import MiddlewareMixin


class ProblemMiddleware(MiddlewareMixin):
    """Turns a problem raised by a service into an error page."""
