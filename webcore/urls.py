from django.urls import path

from webcore import assets

urlpatterns = [
    path("assets/<str:filename>", assets.serve),
    # Browsers ask for it on pages that name no icon, such as the API's.
    path("favicon.ico", assets.serve, {"filename": "favicon"}),
]
