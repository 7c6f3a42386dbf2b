"""Sparks."""

import math
from dataclasses import dataclass

from game.maze.chance import Chance, fresh_seed
from game.theme import Colour
from game.ui.canvas import Canvas
from game.ui.shapes import Point

_MOST = 400


@dataclass(slots=True)
class _Spark:
    place: complex
    speed: complex
    life: float
    colour: Colour


class Particles:
    def __init__(self) -> None:
        self._sparks: list[_Spark] = []
        self._chance = Chance(fresh_seed())

    def __bool__(self) -> bool:
        return bool(self._sparks)

    def burst(self, at: Point, colours: tuple[Colour, ...], count: int, speed: float) -> None:
        """`speed` is that of the fastest spark, in pixels a second."""
        random = self._chance.random
        for _ in range(min(count, _MOST - len(self._sparks))):
            angle, pace = random() * math.tau, speed * (0.25 + 0.75 * random())
            velocity = complex(math.cos(angle), math.sin(angle)) * pace
            life = 0.4 + 0.8 * random()
            self._sparks.append(_Spark(complex(*at), velocity, life, self._chance.choice(colours)))

    def update(self, seconds: float) -> None:
        drag = math.exp(-2.6 * seconds)
        for spark in self._sparks:
            spark.place += spark.speed * seconds
            spark.speed *= drag
            spark.life -= seconds
        self._sparks = [spark for spark in self._sparks if spark.life > 0]

    def draw(self, canvas: Canvas) -> None:
        for spark in self._sparks:
            size = canvas.px(2 + 9 * min(spark.life, 0.7))
            canvas.icon("dot", (spark.place.real, spark.place.imag), size, spark.colour)
