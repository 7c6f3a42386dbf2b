"""Being watched changes nothing that a program does."""

import pytest

from game.errors import LabirintoError
from game.students.tracing.watching import Request, watch
from tests.students.programs.test_building import needs_java, write

PYTHON = """todo = [1, 2, 3]
def get_next(): return todo.pop()
goal = 3
print(get_next() == goal, len(todo))
"""
JAVA = """public class A {
    static java.io.PrintStream out = System.out;
    static int n = 3;
    static int getNext() { return n--; }
    public static void main(String[] a) {
        int goal = 3;
        System.out.print(getNext() == goal ? "True " : "False ");
        out.println(n);
    }
}"""


@pytest.mark.parametrize(
    ("name", "text"), [("a.py", PYTHON), pytest.param("A.java", JAVA, marks=needs_java)]
)
def test_a_getter_with_effects_is_called_once(tmp_path, name, text):
    write(tmp_path, {name: text})
    with pytest.raises(LabirintoError, match=r"It last printed: True 2$"):
        watch(Request([str(tmp_path / name)]))


@needs_java
def test_an_object_of_javas_own_may_be_an_argument(tmp_path):
    text = """public class A {
        static void show(java.nio.file.Path file) { System.out.println(file); }
        public static void main(String[] a) { show(java.nio.file.Paths.get("maze")); }
    }"""
    write(tmp_path, {"A.java": text})
    with pytest.raises(LabirintoError, match=r"It last printed: maze$"):
        watch(Request([str(tmp_path / "A.java")]))
