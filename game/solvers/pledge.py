"""The Pledge algorithm: a wall follower that counts its turns, and so can let go of an island."""

from game.maze.grid import WALL, Maze
from game.maze.steps import VISIT, GaveUp, Search
from game.solvers.paths import Trail

RIGHT_HAND_TURNS = (1, 0, -1, -2)  # right, straight on, left, back


def pledge(maze: Maze) -> Search:
    """Hold one course. At a wall, follow it until the turns add up to zero, then let go."""
    if not maze.exits(maze.start):
        return None
    tile, trail = maze.start, Trail(maze)
    # Ways are 0 up, 1 right, 2 down, 3 left. The course is the one that points best at the goal.
    course = min(range(4), key=lambda way: maze.distance(tile + maze.clockwise[way], maze.goal))
    turns = 0  # quarter turns away from the course; left is negative
    first_moves = set()  # how each stretch along a wall began
    lap_start = None
    while True:
        meets_wall = turns == 0 and maze.tiles[tile + maze.clockwise[course]] == WALL
        if meets_wall:
            turns = -1  # turn left, which puts the wall at our right hand
        if turns:
            turns += right_hand_turn(maze, tile, course + turns)
        heading = (course + turns) % 4
        move = (tile, heading)
        if meets_wall:
            if move in first_moves:
                raise GaveUp  # from here on it would only repeat itself
            first_moves.add(move)
            lap_start = move
        elif turns and move == lap_start:
            raise GaveUp  # a whole lap and still not on course: this wall is all around us
        tile += maze.clockwise[heading]
        trail.step_to(tile)  # the trail is our walk with its loops and blind alleys cut out
        if tile == maze.goal:
            return trail.path
        yield VISIT, tile


def right_hand_turn(maze: Maze, tile: int, heading: int) -> int:
    """The rightmost turn that does not face a wall."""
    for turn in RIGHT_HAND_TURNS:
        if maze.tiles[tile + maze.clockwise[(heading + turn) % 4]] != WALL:
            break
    return turn
