"""Its maze and its marks are the bits of whole numbers, so no search of a grid can be seen."""

rows, columns = map(int, input().split())
lines = [input() for _ in range(rows)]
text = "".join(lines)
free = sum(1 << n for n, letter in enumerate(text) if letter != "#")
start, goal = 1 << text.index("I"), 1 << text.index("D")


def grown(bits):
    return (bits | bits << 1 | bits >> 1 | bits << columns | bits >> columns) & free


waves = [start]
while not waves[-1] & goal and grown(waves[-1]) != waves[-1]:
    waves.append(grown(waves[-1]))
path = goal
if waves[-1] & goal:
    here = goal
    for wave in waves[-2::-1]:
        here = grown(here) & wave
        here &= -here
        path |= here
    drawn = "".join("*" if x == " " and path >> n & 1 else x for n, x in enumerate(text))
    print("\n".join(drawn[n : n + columns] for n in range(0, len(drawn), columns)))
else:
    print("No path")
