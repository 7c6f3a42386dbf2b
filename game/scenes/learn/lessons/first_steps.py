"""The first three lessons: the grid, backtracking, and the stack that makes it work."""

from game.i18n import N_
from game.scenes.learn.pages import (
    END,
    GuessPage,
    Lesson,
    PointPage,
    QuestionPage,
    StepPage,
    WalkPage,
)

_WINDING = (
    "#########",
    "#I    # #",
    "# ### # #",
    "# #   # #",
    "# # ### #",
    "# #    D#",
    "#########",
)
_DARK = (
    "#########",
    "#I  #   #",
    "# # # # #",
    "# #   # #",
    "# ##### #",
    "#   #D  #",
    "#########",
)
_BRANCHES = (
    "#######",
    "#I    #",
    "# ## ##",
    "# #   #",
    "### #D#",
    "#######",
)
_CROSSROADS = (
    "#######",
    "# #   #",
    "# I # #",
    "## ## #",
    "#  #D #",
    "#######",
)
_SNAKE = (
    "#########",
    "#I      #",
    "####### #",
    "#       #",
    "# #######",
    "#      D#",
    "#########",
)

WALK = Lesson(
    "walk",
    N_("Walk a maze"),
    N_("Rows, columns, and what a maze looks like to a program."),
    (
        WalkPage(
            _WINDING,
            N_(
                "You are the yellow one, and the pink diamond is the goal. You can move one tile "
                "at a time: up, down, left or right. Go and get it!"
            ),
            N_("You made it! That was easy, because you can see the whole maze at once."),
        ),
        PointPage(
            _WINDING,
            N_(
                "To a program, a maze is a table. Each tile has an address: (row, column), both "
                "counted from 0. You started at (1, 1). Now find the tile (3, 5)."
            ),
            N_("Yes: row 3, column 5. In code, that tile is maze[3][5]."),
            at=(3, 5),
        ),
        QuestionPage(
            _WINDING,
            N_(
                "To move is to add 1 to one of those numbers, or to take 1 away. You stand on (1, "
                "1) and move down. Where are you now?"
            ),
            N_(
                "Right. Down is row + 1 and up is row - 1. Right is column + 1 and left is column "
                "- 1."
            ),
            answers=(
                (N_("On (1, 2)"), N_("That changes the column, so it is a move to the right.")),
                (N_("On (0, 1)"), N_("Row 0 is at the top, so that is a move up, into the wall.")),
                (N_("On (2, 1)"), ""),
            ),
        ),
        WalkPage(
            _DARK,
            N_(
                "A program cannot look from above. It only checks the four tiles next to it, and "
                "remembers where it has been. Try that yourself: reach the goal in the dark."
            ),
            N_(
                "Try a way, and if it leads nowhere, go back and try another. That idea has a "
                "name: backtracking."
            ),
            in_the_dark=True,
        ),
    ),
)

BACKTRACKING = Lesson(
    "backtracking",
    N_("Backtracking, step by step"),
    N_("Try, get stuck, step back, try again."),
    (
        StepPage(
            _BRANCHES,
            N_(
                "The computer follows one rule: try up, down, left, right, always in that order. "
                "It steps onto the first free tile and marks it. Take its first two steps."
            ),
            N_("It went down, because down comes before right. It has no idea where the goal is."),
            until=2,
        ),
        QuestionPage(
            _BRANCHES,
            N_(
                "Now it is stuck on (3, 1). There are walls on three sides, and the tile above is "
                "marked. What should it do?"
            ),
            N_("Yes. The cross means “nothing this way”, so it never tries that tile again."),
            step=2,
            answers=(
                (
                    N_("Say there is no path"),
                    N_("Too soon! It has not tried going right from the start yet."),
                ),
                (N_("Cross it out and step back"), ""),
                (
                    N_("Erase all and start again"),
                    N_("The same rule would bring it to this same dead end, again and again."),
                ),
            ),
        ),
        StepPage(
            _BRANCHES,
            N_(
                "It steps back only until it finds a tile with a direction still to try. Take it "
                "all the way to the goal, and read the reason for each step."
            ),
            N_("Found! The dots are the path, and the crosses are the tries that failed."),
            step=2,
        ),
        GuessPage(
            _CROSSROADS,
            N_(
                "Your turn to be the computer. Remember: up, down, left, right, and take the "
                "first free tile. If none is free, go back the way you came."
            ),
            N_("You have just run an algorithm by hand. That is also the best way to debug one."),
        ),
    ),
)

CALL_STACK = Lesson(
    "call-stack",
    N_("The call stack"),
    N_("How a recursive function remembers the way back."),
    (
        StepPage(
            _BRANCHES,
            N_(
                "In code, each move is a call: search calls search on the next tile, and waits "
                "for its answer. Step on, and watch the calls pile up."
            ),
            N_(
                "A step forward puts a call on top of the stack. A step back takes the top one off."
            ),
            until=10,
            shows_code=True,
            shows_stack=True,
        ),
        QuestionPage(
            _BRANCHES,
            N_("One step on, search(4, 3) is stuck and returns false. Which call goes on?"),
            N_(
                "Yes, the one that called it. It goes on from where it was waiting, with its next "
                "direction."
            ),
            step=11,
            shows_code=True,
            shows_stack=True,
            answers=(
                (N_("search(3, 3)"), ""),
                (
                    N_("search(3, 4)"),
                    N_(
                        "Its turn will come. But a call always returns to the one just below it "
                        "in the stack."
                    ),
                ),
                (
                    N_("search(1, 1)"),
                    N_("That one is at the bottom. It has to wait for all the calls above it."),
                ),
            ),
        ),
        StepPage(
            _BRANCHES,
            N_("See for yourself. Step on to the goal, and watch the stack shrink and grow."),
            N_(
                "Read the stack from the bottom up: it is the path! Now each call returns true to "
                "the one below."
            ),
            step=11,
            shows_code=True,
            shows_stack=True,
        ),
        QuestionPage(
            _SNAKE,
            N_(
                "This corridor left 22 calls on the stack. What would a corridor of a million "
                "tiles do to a recursive program in Java?"
            ),
            N_(
                "Yes: a StackOverflowError. The cure is to keep the tiles in a list of your own, "
                "as this game does."
            ),
            step=END,
            shows_stack=True,
            answers=(
                (
                    N_("Only make it slower"),
                    N_(
                        "Each waiting call takes up memory too, and the stack has only a little "
                        "of it."
                    ),
                ),
                (N_("Overflow its stack"), ""),
                (
                    N_("Send it into an endless loop"),
                    N_(
                        "The marks prevent that: no tile is entered twice. Think of how high the "
                        "stack gets."
                    ),
                ),
            ),
        ),
    ),
)
