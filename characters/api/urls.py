from characters.api import characters, commands, profile, rolls, seating

urlpatterns = [
    *commands.urlpatterns,
    *characters.urlpatterns,
    *profile.urlpatterns,
    *rolls.urlpatterns,
    *seating.urlpatterns,
]
