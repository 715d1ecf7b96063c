"""What must never happen in a page, whatever the test is about."""

import re

ASSETS = {"script", "stylesheet", "font", "image", "manifest"}
# Chromium logs these itself. A refusal is an ordinary answer, and responses are judged apart.
NOT_FAULTS = ("the server responded with a status of", "ERR_INTERNET_DISCONNECTED")


class Faults:
    """Console errors, CSP violations, exceptions, 5xx answers, missing assets and other hosts."""

    def __init__(self, server):
        self._ours = (f"{server.url}/", f"{server.socket_url}/", "data:", "blob:")
        self._allowed = list(NOT_FAULTS)
        self._seen = []

    def allow(self, pattern):
        """For a test that causes a fault on purpose."""
        self._allowed.append(pattern)

    def unexpected(self):
        return [fault for fault in self._seen if not any(re.search(each, fault) for each in self._allowed)]

    def watch(self, context):
        context.on("console", self._on_console)
        context.on("weberror", lambda event: self._seen.append(f"exception: {event.error}"))
        context.on("request", self._on_request)
        context.on("response", self._on_response)
        context.on("page", lambda page: page.on("websocket", self._on_request))

    def _on_console(self, message):
        if message.type == "error":
            self._seen.append(f"console: {message.text}")

    def _on_request(self, request):
        if not request.url.startswith(self._ours):
            self._seen.append(f"another host: {request.url}")

    def _on_response(self, response):
        if response.status >= (400 if response.request.resource_type in ASSETS else 500):
            self._seen.append(f"{response.status}: {response.url}")
