"""A queue whose tiles are tested when they leave it."""

rows = int(input().split()[0])
maze = [input() for _ in range(rows)]
queue, seen = [(2, 2)], set()
while queue:
    r, c = queue.pop(0)
    if (r, c) in seen or maze[r][c] == "#":
        continue
    seen.add((r, c))
    if maze[r][c] == "D":
        print("Found a path")
        break
    queue += [(r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)]
