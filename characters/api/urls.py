from characters.api import characters, commands, d6_advances, profile, rolls, seating

urlpatterns = [
    *commands.urlpatterns,
    *characters.urlpatterns,
    *d6_advances.urlpatterns,
    *profile.urlpatterns,
    *rolls.urlpatterns,
    *seating.urlpatterns,
]
