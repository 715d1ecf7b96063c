from django.urls import include, path

api = [
    path("", include("swd6.accounts.api")),
    path("", include("swd6.api_docs")),
]

urlpatterns = [
    path("api/v1/", include((api, "api"))),
    path("accounts/", include("swd6.accounts.urls")),
    path("", include("swd6.health")),
    path("", include("webcore.urls")),
]
