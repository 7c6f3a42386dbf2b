"""The last three lessons: what a search can promise, and what it cannot."""

from game.i18n import N_
from game.maze.grid import FLOOR, WALL
from game.scenes.learn.pages import (
    END,
    ChangePage,
    GuessPage,
    Lesson,
    QuestionPage,
    StepPage,
    WalkPage,
)

_SEALED = (
    "#########",
    "#I  ##  #",
    "# # ### #",
    "#   #  D#",
    "## ### ##",
    "#########",
)
_ROOM = (
    "########",
    "#I     #",
    "#   #  #",
    "#   # D#",
    "########",
)
_NO_LOOPS = (
    "#######",
    "#I    #",
    "### # #",
    "#   #D#",
    "#######",
)
_ISLAND = (
    "#########",
    "#I      #",
    "# ##### #",
    "# # D # #",
    "# ## ## #",
    "#       #",
    "#########",
)

NO_PATH = Lesson(
    "no-path",
    N_("When there is no path"),
    N_("How a search can be sure, and why it always stops."),
    (
        StepPage(
            _SEALED,
            N_(
                "You can see that this goal is walled off. The computer cannot. Step through its "
                "search, and see how it finds out."
            ),
            N_(
                "It is back at the start with nothing left to try. The first call returns false: "
                "there is no path."
            ),
            shows_stack=True,
        ),
        QuestionPage(
            _SEALED,
            N_(
                "It never set foot on the right side of the board. So why can it be sure that "
                "there is no path?"
            ),
            N_(
                "Right. A path could only use tiles within reach, and it has ruled out every one "
                "of them."
            ),
            step=END,
            answers=(
                (
                    N_("It met a dead end"),
                    N_("One dead end proves nothing. Mazes with a path have dead ends too."),
                ),
                (
                    N_("It ran for too long"),
                    N_("It has no clock. Look at which tiles are crossed out."),
                ),
                (N_("It tried all it could reach"), ""),
            ),
        ),
        QuestionPage(
            _SEALED,
            N_(
                "Suppose you forget to mark the tiles, the start included. The search has just "
                "moved down to (2, 1), and it tries up first. What happens?"
            ),
            N_(
                "Yes: (1, 1), (2, 1), (1, 1)… until the stack overflows. The marks are what makes "
                "a search stop."
            ),
            step=1,
            answers=(
                (N_("It goes up, down, up, down…"), ""),
                (
                    N_("It says “no path” sooner"),
                    N_("To say that, it must run out of free tiles. With no marks, it never does."),
                ),
                (
                    N_("Nothing changes"),
                    N_("With no mark, (1, 1) looks free again. Where does it go from there?"),
                ),
            ),
        ),
        ChangePage(
            _SEALED,
            N_(
                "Now help it out. You may knock down one wall, and then the search runs again. "
                "Which wall?"
            ),
            N_("One gap is enough. If there is any path at all, backtracking finds one."),
            step=END,
            terrain=FLOOR,
            hint=N_("Look for a wall that touches both sides, and try again."),
        ),
    ),
)

NOT_SHORTEST = Lesson(
    "not-shortest",
    N_("The first path is not the shortest"),
    N_("Beat backtracking, then meet the search that you cannot beat."),
    (
        StepPage(
            _ROOM,
            N_(
                "Backtracking finds a path whenever there is one. But is it a good path? Step "
                "through this room and see."
            ),
            N_("It got there in 11 moves, with quite a detour."),
        ),
        WalkPage(
            _ROOM,
            N_("You can do better than 11. Reach the goal in 7 moves."),
            N_("Seven moves, and there is no shorter way. You beat the computer!"),
            most_moves=7,
        ),
        QuestionPage(
            _ROOM,
            N_("Here is its path again. Why did backtracking miss your shorter one?"),
            N_(
                "Yes. It never compares paths. Which one comes first depends on the order of the "
                "directions."
            ),
            step=END,
            answers=(
                (N_("It has a bug"), N_("It did just what it promises: to find a path, any path.")),
                (N_("It stops at the first path"), ""),
                (
                    N_("It counts the dead ends too"),
                    N_("The crossed tiles are not among the 11 moves. The path itself is long."),
                ),
            ),
        ),
        GuessPage(
            _ROOM,
            N_(
                "Breadth-first search works another way. Each tile that it finds joins a queue. "
                "Then it takes the one that has waited longest, and looks around it. Pick the "
                "next five."
            ),
            N_("First the tiles 1 move away, then those 2 moves away. It spreads like a wave."),
            solver="bfs",
            count=5,
        ),
        StepPage(
            _ROOM,
            N_(
                "The wave never goes farther until it has seen all that is nearer. Take it on to "
                "the goal. You can hold the key down."
            ),
            N_(
                "Seven moves, like you. With a queue in place of a stack, the first path is a "
                "shortest one."
            ),
            solver="bfs",
            step=14,
        ),
    ),
)

WALL_FOLLOWER = Lesson(
    "wall-follower",
    N_("Where the wall follower fails"),
    N_("A hand on the wall needs no marks, but it can be fooled."),
    (
        GuessPage(
            _NO_LOOPS,
            N_(
                "An old trick: keep your right hand on the wall. Turn right if you can, else go "
                "straight, else left, else back. The white arrow shows where it faces. Mind: its "
                "right is not always yours!"
            ),
            N_("It needs no marks and no stack. In a maze with no loops, it always gets there."),
            solver="wall-follower",
        ),
        QuestionPage(
            _ISLAND,
            N_(
                "Here the goal is in a room in the middle, with its door wide open. The follower "
                "sets off downwards, its right hand on the outer wall. Will it get in?"
            ),
            N_("That's it. The room is an island: its walls do not touch the outer wall."),
            solver="wall-follower",
            answers=(
                (
                    N_("Yes, through the door"),
                    N_(
                        "The door will be on its left, and going straight comes before turning "
                        "left."
                    ),
                ),
                (
                    N_("Yes, on the second lap"),
                    N_("It remembers nothing, so the second lap is just like the first."),
                ),
                (N_("No, it goes round and round"), ""),
            ),
        ),
        StepPage(
            _ISLAND,
            N_("Check your answer. Walk it round, and watch what it does at the door, (4, 4)."),
            N_(
                "Back where it began, it would only repeat itself, so it gives up. Yet there is a "
                "path!"
            ),
            solver="wall-follower",
        ),
        ChangePage(
            _ISLAND,
            N_(
                "Here is a puzzle: you can help it by adding a wall. Build one, so that its right "
                "hand leads it to the goal."
            ),
            N_(
                "Your wall joins the island to the outer wall, so the hand can follow it all the "
                "way in."
            ),
            solver="wall-follower",
            terrain=WALL,
            hint=N_("Join the island to the outer wall, and keep the door clear."),
        ),
    ),
)
