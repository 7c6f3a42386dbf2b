"""The lessons, in order. They are only data: the real solvers play them out."""

from game.scenes.learn.lessons.first_steps import BACKTRACKING, CALL_STACK, WALK
from game.scenes.learn.lessons.limits import NO_PATH, NOT_SHORTEST, WALL_FOLLOWER

LESSONS = (WALK, BACKTRACKING, CALL_STACK, NO_PATH, NOT_SHORTEST, WALL_FOLLOWER)
