"""Right programs whose names, helpers or slips could get in the way of being watched."""

import json

import pytest

from tests.students.programs.test_building import needs_c, write
from tests.students.tracing.samples import LEFTWARD, MAZE, PROGRAMS, SHUT, typed, walls_of

LUCKY = """Posicao *nova(void) { Posicao *p = malloc(sizeof *p); }
int main(void) {
    nova()->linha = 1;"""
PAUSES = """def pause():
    for _ in range(100):
        for _ in range(2000):
            tick()


def tick():
    pass


def solve"""
NAMESAKE = """class Maze:
    def __init__(self, rows): self.rows = rows
    def free(self, r, c): return self.rows[r][c] == 0
class Rat:
    def free(self, r, c): return Maze(maze).free(r, c)
start, goal ="""


def is_followed(answer, maze=MAZE):
    is_checked = answer["search_checked"] and answer["walls"] == walls_of(maze)
    return is_checked and answer["outcome"] == "found"


@pytest.mark.parametrize(("program", "old"), [("strings.cpp", "seen"), ("pilha.c", "livre")])
def test_its_names_are_its_own(judged, program, old):
    assert is_followed(judged(program, old=old, new="labirinto"))


def test_a_helper_that_fills_the_trace_is_left_unwatched(judged):
    calls = ("    seen.add", "    pause()\n    seen.add")
    answer = judged("recursive.py", old="def solve", new=PAUSES, also=calls, maze=LEFTWARD)
    assert is_followed(answer, LEFTWARD)
    assert answer["depth"] > 10


def test_a_call_to_a_namesake_is_no_recursion(judged):
    asks = ("maze[r][c] == 0", "Rat().free(r, c)")
    answer = judged("waves.py", old="start, goal =", new=NAMESAKE, also=asks, maze=SHUT)
    assert (answer["outcome"], answer["search_checked"]) == ("no-path", True)


def test_a_flat_maze_may_be_read_with_at(judged):
    changes = {"old": "maze[next]", "new": "maze.at(next)", "also": ("seen[next]", "seen.at(next)")}
    assert is_followed(judged("flat.cpp", maze=LEFTWARD, **changes), LEFTWARD)


def test_rows_may_come_from_new(judged):
    made = "string **spare;\n    spare = new string*[rows];\n    vector<string> maze(rows);"
    assert is_followed(judged("strings.cpp", old="vector<string> maze(rows);", new=made))


def test_a_forgotten_return_works_as_it_does_unwatched(judged):
    assert is_followed(judged("pilha.c", old="int main(void) {", new=LUCKY))


@needs_c
def test_the_row_is_worked_out_before_the_column(cli, tmp_path):
    text = """#include <stdio.h>
    int a[2][2];
    int main(void) { return a[printf("r")][printf("c")]; }"""
    write(tmp_path, {"a.c": text})
    assert "printed: rc" in cli("run", tmp_path / "a.c", "--text")[2]


def test_a_module_may_lie_deep_in_packages(cli, tmp_path):
    text = (PROGRAMS / "recursive.py").read_text("utf-8")
    write(tmp_path, {"main.py": "import a.b.c.d.rat", "a/b/c/d/rat.py": text})
    out = cli("run", tmp_path / "main.py", "--json", "--input", "-", stdin=typed(MAZE))[1]
    assert is_followed(json.loads(out))


@needs_c
def test_reading_into_a_pointer_with_no_room_is_its_mistake(cli, tmp_path):
    text = """#include <stdio.h>
    #include <stdlib.h>
    int main(void) {
        char maze[5][8], *row;
        scanf("%s", row); abort(); /* in case it was lucky */
        maze[0][0] = *row;
    }"""
    write(tmp_path, {"a.c": text, "maze.txt": "\n".join(MAZE)})
    out = cli("run", tmp_path / "a.c", "--json", "--input", "-", stdin=typed(MAZE))[1]
    assert (json.loads(out)["problem"], json.loads(out)["line"]) == ("crash", 5)


@needs_c
def test_a_header_may_include_one_from_the_folder_above(cli, tmp_path):
    text = (PROGRAMS / "pilha.c").read_text("utf-8").replace("<stdlib.h>", '"near.h"')
    files = {"p/a.c": text, "p/near.h": '#include "../far.h"', "far.h": "#include <stdlib.h>"}
    write(tmp_path, files)
    out = cli("run", tmp_path / "p/a.c", "--json", "--input", "-", stdin=typed(MAZE))[1]
    assert is_followed(json.loads(out))


@pytest.mark.parametrize(("workers", "status"), [(1, 0), (4, 2)])
def test_only_one_worker_thread_is_followed(run, workers, status):
    old = 'cout << (search(maze, {1, 1}) ? "Path found" : "No path") << endl;'
    new = f"for (int n = 0; n < {workers}; n++) thread([&] {{ seen.clear(); {old} }}).join();"
    threads = ("#include <set>", "#include <set>\n#include <thread>")
    outcome = run("strings.cpp", "--json", old=old, new=new, also=threads)
    assert outcome.status == status
    assert ("several threads" in outcome.err) == (workers > 1)
