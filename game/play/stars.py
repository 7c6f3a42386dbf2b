"""What a walk earns. A move costs 1, or 3 into mud, and par is the least that can be paid."""

from game.play.walk import Walk

Limits = tuple[float, float]  # the most that three stars and two may cost, as multiples of par
USUAL_LIMITS: Limits = (1.2, 2.0)


def most_for(stars: int, par: int, limits: Limits = USUAL_LIMITS) -> int:
    """The most that a walk of three stars, or of two, may cost."""
    return max(1, par) * round(100 * limits[3 - stars]) // 100


def stars_left_by_help(walk: Walk) -> int:
    """Hints cost a star, and watching the solver two."""
    return 1 if walk.solver_used else 2 if walk.hints else 3


def stars_for(cost: int, par: int, limits: Limits = USUAL_LIMITS) -> int:
    return next((stars for stars in (3, 2) if cost <= most_for(stars, par, limits)), 1)
