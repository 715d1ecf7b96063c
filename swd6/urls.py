from django.urls import include, path, re_path

from webcore.api.errors import unknown_route

api = [
    path("", include("swd6.accounts.api")),
    path("", include("swd6.api_docs")),
]

urlpatterns = [
    path("api/v1/", include((api, "api"))),
    re_path(r"^api/", unknown_route),
    path("accounts/", include("swd6.accounts.urls")),
    path("", include("swd6.health")),
    path("", include("webcore.urls")),
]
