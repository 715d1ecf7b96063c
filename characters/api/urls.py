from characters.api import characters, commands, profile, seating

urlpatterns = [
    *commands.urlpatterns,
    *characters.urlpatterns,
    *profile.urlpatterns,
    *seating.urlpatterns,
]
