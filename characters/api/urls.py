from characters.api import (
    characters,
    commands,
    d6_advances,
    profile,
    rolls,
    saga_choices,
    saga_unleashed,
    seating,
)

urlpatterns = [
    *commands.urlpatterns,
    *characters.urlpatterns,
    *d6_advances.urlpatterns,
    *profile.urlpatterns,
    *rolls.urlpatterns,
    *saga_choices.urlpatterns,
    *saga_unleashed.urlpatterns,
    *seating.urlpatterns,
]
