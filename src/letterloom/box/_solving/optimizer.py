"""A search for the best solutions that is bounded by effort."""

from letterloom._base.deadline import TimeLimit
from letterloom.box._model.chains import Answer
from letterloom.box._solving.position import Position
from letterloom.box._solving.solve import ORDERS, solve_position

__all__ = ["ORDERS", "Optimizer"]


class Optimizer:
    def __init__(
        self, position: Position, best: str, deadline: TimeLimit, most_effort: int
    ) -> None:
        self._position, self._best, self._limits = position, best, (deadline, most_effort)

    def answer(self, top: int) -> Answer:
        return solve_position(self._position, self._best, top, None, *self._limits)
