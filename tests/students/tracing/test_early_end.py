import json

import pytest

from tests.students.programs.test_building import needs_c, needs_java, write

MAZE = "#####\n#   #\n# # #\n#####\n"
FILLS = """lines = open("maze.txt").read().splitlines()
maze = [[0] * 4 for _ in range(4)]
for r in range(4):
    for c in range(5):
        maze[r][c] = lines[r][c]
"""
FILLS_IN_C = """#include <stdio.h>
int *maze[4];
int main() {
    for (int r = 0; r < 4; r++)
        for (int c = 0; c < 5; c++)
            maze[r][c] = 1;
}"""


@pytest.mark.parametrize(
    ("name", "text", "line"),
    [("a.py", FILLS, 5), pytest.param("a.c", FILLS_IN_C, 6, marks=needs_c)],
)
def test_a_crash_over_its_own_maze_is_a_mistake(cli, tmp_path, name, text, line):
    write(tmp_path, {name: text, "maze.txt": MAZE})
    status, out, _err = cli("run", tmp_path / name, "--json")
    answer = json.loads(out)
    assert (status, answer["problem"], answer["line"]) == (1, "crash", line)
    assert answer["walls"] == MAZE.splitlines()


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("input()\n" + FILLS, "a.py, line 6"),
        ("import sys\nsys.argv[1]\n" + FILLS, "a.py, line 2"),
        ("try: open('gone.txt')\nexcept OSError: pass\n" + FILLS, "looked for “gone.txt”"),
        ("assert open(__file__).read().startswith('assert')", "fault of Labirinto"),
        ("if open(__file__).read().startswith('if'): print('.\\n' * 30)", "fault of Labirinto"),
    ],
)
def test_what_may_not_be_its_fault_is_not_blamed(cli, tmp_path, text, words):
    write(tmp_path, {"a.py": text, "maze.txt": MAZE})
    status, out, err = cli("run", tmp_path / "a.py", "--json", "--input", "-", stdin="4\n")
    assert (status, out) == (2, "")
    assert words in err


@needs_c
def test_a_file_that_it_makes_was_not_missing(cli, tmp_path):
    write(tmp_path, {"a.c": '#include <stdio.h>\nint main() { fopen("o", "w"); fopen("i", "r"); }'})
    assert "looked for “i”" in cli("run", tmp_path / "a.c", "--text")[2]


def test_an_obstacle_after_the_search_is_noted(run):
    status, out, _err = run("recursive.py", "--text", old='"No path")', new='"No path"); open("x")')
    assert status == 0
    assert "The search was over by then." in out


READS_IN_C = """#include <stdio.h>
int walk(char maze[][5], int r, int c) {
    if (r == 2 && c == 3) return 1;
    if (maze[r][c] != ' ') return 0;
    maze[r][c] = '.';
    return walk(maze, r + 1, c) || walk(maze, r, c + 1);
}
int main() {
    char maze[6][5];
    int r = 0, c = 0, letter;
    while ((letter = getchar()) != EOF) {
        maze[r][c++] = letter;
        if (letter == '\\n') r++, c = 0;
    }
    puts(walk(maze, 1, 1) ? "Path found" : "No path");
}"""
SIZES = """rows, columns = map(int, input().split())
maze = [[0] * (columns - 1) for _ in range(rows)]
for r in range(rows):
    line = input()
    for c in range(columns):
        maze[r][c] = line[c]
"""
SIZES_IN_C = """#include <stdio.h>
#include <stdlib.h>
int main() {
    int rows, columns;
    scanf("%d %d ", &rows, &columns);
    char **maze = malloc(rows * sizeof(char *));
    for (int r = 0; r < rows; r++) maze[r] = malloc(columns - 1);
    for (int r = 0; r < rows; r++, getchar())
        for (int c = 0; c < columns; c++)
            maze[r][c] = getchar();
}"""


def told(cli, folder, name, text, given):
    write(folder, {name: text})
    status, out, err = cli("run", folder / name, "--text", "--input", "-", stdin=given)
    return status, out + err


@pytest.mark.parametrize(
    ("name", "text", "size", "line"),
    [
        ("a.py", SIZES, "(columns - 1)", 6),
        pytest.param("a.c", SIZES_IN_C, "columns - 1", 10, marks=needs_c),
    ],
)
def test_an_array_sized_wrongly_is_blamed_but_a_maze_too_large_is_not(
    cli, tmp_path, name, text, size, line
):
    status, said = told(cli, tmp_path, name, text, "4 5\n" + MAZE)
    assert status == 1
    assert f"line {line}: The index (0, 4)" in said
    assert told(cli, tmp_path, name, text.replace(size, "4"), "4 5\n" + MAZE)[0] == 2


@needs_c
def test_a_harmless_overrun_before_the_search_is_noted(cli, tmp_path):
    status, said = told(cli, tmp_path, "a.c", READS_IN_C, MAZE)
    assert status == 0
    assert "off the edge of an array at a.c, line 12" in said
    lost = READS_IN_C.replace("|| walk(maze, r, c + 1)", "")
    assert told(cli, tmp_path, "a.c", lost, MAZE)[0] == 2


@pytest.mark.parametrize(
    ("name", "text", "line"),
    [
        pytest.param(
            "A.java",
            "class A { static int two() { return(2); } public static void main(String[] a) {\n"
            "for (int r = 0; r < 4; r++)\nSystem.out.print(a[r]); } }",
            3,
            marks=needs_java,
        ),
        pytest.param(
            "a.c",
            "int *rows[4];\nint main() {\nfor (int r = 0; r < 4; r++)\n*rows[r] = 1;\n}",
            4,
            marks=needs_c,
        ),
    ],
)
def test_a_crash_in_a_plain_loop_is_told_at_its_own_line(cli, tmp_path, name, text, line):
    status, said = told(cli, tmp_path, name, text, "4 5\n" + MAZE)
    assert status == 2
    assert f"{name}, line {line}:" in said


def test_a_look_past_the_edge_while_linking_cells_is_blamed(cli, tmp_path):
    links = SIZES.replace("(columns - 1)", "columns") + (
        "for r in range(rows):\n    for c in range(columns):\n        print(maze[r][c + 1] == ' ')"
    )
    status, said = told(cli, tmp_path, "a.py", links, "4 5\n" + MAZE)
    assert status == 1
    assert "line 9: The index (0, 5)" in said
