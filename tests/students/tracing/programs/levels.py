rows, columns = map(int, input().split())
maze = [input() for _ in range(rows)]
distance = [[0] * columns for _ in range(rows)]
distance[1][1] = 1


def next_level(level):
    following = []
    while level:
        r, c = level.pop()
        for dr, dc in ((-1, 0), (1, 0), (0, -1), (0, 1)):
            if maze[r + dr][c + dc] == "D":
                return None
            if maze[r + dr][c + dc] == " " and not distance[r + dr][c + dc]:
                distance[r + dr][c + dc] = distance[r][c] + 1
                following.append((r + dr, c + dc))
    return following


level = [(1, 1)]
while level:
    level = next_level(level)
print("Found a path" if level is None else "No path")
