DRAWING = [
    "+--+--+--+--+",
    "|           |",
    "+--+  +--+  +",
    "|     |  |  |",
    "+  +--+  +  +",
    "|        |  |",
    "+--+--+--+--+",
]


def moves(r, c):
    for down, right in (1, 0), (0, 1), (-1, 0), (0, -1):
        if DRAWING[2 * r + 1 + down][3 * c + {-1: 0, 0: 1, 1: 3}[right]] == " ":
            yield r + down, c + right


waiting, seen = [(0, 0)], set()
while waiting:
    here = waiting.pop(0)
    seen.add(here)
    if here == (1, 2):
        print("Solved")
        break
    waiting += [near for near in moves(*here) if near not in seen]
