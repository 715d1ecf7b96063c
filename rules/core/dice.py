"""Where dice come from. The rules are handed a source and never pick one."""

import random
import secrets
from abc import ABC, abstractmethod
from collections import deque


class Dice(ABC):
    def __init__(self) -> None:
        self.thrown: list[int] = []

    def roll(self, sides: int = 6) -> int:
        self.thrown.append(self._face(sides))
        return self.thrown[-1]

    def roll_many(self, count: int, sides: int = 6) -> list[int]:
        return [self.roll(sides) for _ in range(count)]

    @abstractmethod
    def _face(self, sides: int) -> int: ...


class SecureDice(Dice):
    """The dice of live play, which nobody can predict."""

    def _face(self, sides: int) -> int:
        return secrets.randbelow(sides) + 1


class SeededDice(Dice):
    def __init__(self, seed: int) -> None:
        super().__init__()
        self._random = random.Random(seed)

    def _face(self, sides: int) -> int:
        return self._random.randint(1, sides)


class ScriptedDice(Dice):
    """Shows the given faces in order, and fails if it is asked for more."""

    def __init__(self, *faces: int) -> None:
        super().__init__()
        self.left = deque(faces)

    def _face(self, sides: int) -> int:
        if not self.left or not 1 <= self.left[0] <= sides:
            raise LookupError(f"The script has no face for a d{sides} after {self.thrown}")
        return self.left.popleft()
