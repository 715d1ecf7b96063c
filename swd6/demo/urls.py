from django.urls import path

from swd6.demo import views

urlpatterns = [
    path("", views.start, name="demo-start"),
    path("switch/", views.switch, name="demo-switch"),
    path("leave/", views.leave, name="demo-leave"),
]
