from rules.core.dice import Dice, SecureDice


def table_dice() -> Dice:
    """The dice of one command."""
    return SecureDice()
