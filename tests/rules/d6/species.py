"""Legal starting builds of the species whose abilities touch the dice."""

from tests.rules.d6.bench import attributes

WOOKIEE = {"species": "wookiee", "attributes": attributes("3D+2 2D 3D 2D+1 5D 2D")}
GAMORREAN = {"species": "gamorrean", "attributes": attributes("4D 2D 1D+2 3D 5D 1D+1")}
MON_CALAMARI = {"species": "mon-calamari", "attributes": attributes("3D 3D 3D 3D 3D 3D")}
SULLUSTAN = {"species": "sullustan", "attributes": attributes("3D 2D 4D 3D 2D+2 3D+1")}
EWOK = {"species": "ewok", "attributes": attributes("4D 2D 3D 4D 3D 2D")}
