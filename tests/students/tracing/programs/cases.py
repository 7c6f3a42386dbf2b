"""Several mazes of one size, with a call for each. The second starts where the first has been."""

CASES = [
    ["13101", "10101", "10101", "10101", "10021"],
    ["10031", "10111", "10101", "10101", "12001"],
]


def search(start):
    seen = [[0] * 5 for _ in range(5)]
    waiting = [start]
    while waiting:
        r, c = waiting.pop(0)
        if maze[r][c] == 3:
            return 1
        for row, column in ((r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)):
            if 0 <= row < 5 and maze[row][column] != 1 and not seen[row][column]:
                seen[row][column] = 1
                waiting.append((row, column))
    return 0


for case in CASES:
    maze = [list(map(int, row)) for row in case]
    print(search((4, case[4].index("2"))))
