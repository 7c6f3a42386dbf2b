"""A student's backtracking program with many habits, and reading what it prints."""

from game.students.runs.reader import RunReader

LESSON = ("--------", "|I @   |", "|  @ @ |", "| @@ @ |", "|    @D|", "| @  @ |", "--------")
CLOSED = ("--------", "|I @   |", "|  @ @ |", "| @@ @ |", "|  @ @D|", "| @@ @ |", "--------")
WAYS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}


def backtrack(rows=LESSON, order="UDLR", trail=".", cross="x"):
    """The boards that the lesson prints, its steps, and whether it found the goal."""
    grid = [list(row) for row in rows]
    boards, steps = [list(rows)], []

    def mark(word, row, column, symbol):
        grid[row][column] = symbol
        boards.append(["".join(line) for line in grid])
        steps.append((word, row, column))

    def search(row, column):
        for down, across in map(WAYS.get, order):
            r, c = row + down, column + across
            if grid[r][c] == "D":
                return True
            if grid[r][c] == " " and ("visit", r, c) not in steps:
                mark("visit", r, c, trail)
                if search(r, c):
                    return True
                mark("dead", r, c, cross)
        return False

    start = next((r, row.index("I")) for r, row in enumerate(rows) if "I" in row)
    return boards, steps, search(*start)


def printed(boards, verdict="ACHOU O CAMINHO!", before="", gap="", symbols=None):
    """`before` comes ahead of every board, and `gap` after every tile."""
    table = str.maketrans(symbols or {})
    texts = (
        before + "".join(gap.join(row.translate(table)) + gap + "\n" for row in board)
        for board in boards
    )
    return "".join(texts) + verdict + "\n"


def with_symbol(board, row, column, symbol):
    line = board[row]
    return [*board[:row], line[:column] + symbol + line[column + 1 :], *board[row + 1 :]]


def read(data, size=1 << 16, **options):
    """The reader and its steps, after feeding it `size` bytes at a time."""
    data = data.encode() if isinstance(data, str) else data
    reader, moves = RunReader(**options), []
    for first in range(0, len(data), size):
        moves += reader.feed(data[first : first + size])
    moves += reader.finish()
    words = {3: "visit", 4: "dead", 5: "frontier"}
    return reader, [(words[kind], row, column) for move in moves for kind, row, column in move]
