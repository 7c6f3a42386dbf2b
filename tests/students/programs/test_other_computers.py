"""What ran on its author's computer runs here, and does the same."""

import sys

import pytest

from tests.students.programs.test_building import CLEAR, needs_c, needs_java, printed, write


@needs_c
def test_c_from_dev_cpp_in_32_bits(tmp_path):
    main = r"""#include <stdio.h>
        #include <conio.c>
        #include <io.h>
        #include "Lib\Util.h"
        inline int twice(int n) { return 2 * n; }
        int main() { char text[20] = "ab cd", digits[9]; int n, sum = 0;
            int **rows = malloc(64 * sizeof(int));
            FILE *file = opened();
            for (n = 0; n < 64; n++) rows[n] = calloc(1, sizeof(int));
            for (n = 0; n < 64; n++) sum += *rows[n], free(rows[n]);
            printf("%c %d ", fgetc(file), sum); fclose(file); fclose(file);
            printf("%s %s", strrev(strupr(strtok(text, " "))), itoa(twice(-21), digits, 10)); }"""
    util = '#include <stdio.h>\nFILE *opened(void) { return fopen("m.txt", "r"); }'
    write(tmp_path, {"main.c": main, "lib/util.h": "", "lib/util.c": util, "m.txt": "#"})
    assert printed(tmp_path) == "# 0 BA -42"


@needs_c
def test_cpp_from_visual_studio(tmp_path):
    main = """#include <SDKDDKVer.h>
        #include <iostream.h>
        #include <cstring>
        #include "box.tpp"
        int main() { char letter, text[20]; Box<int> box; locale::global(locale("Portuguese"));
            scanf_s("%c %d", &letter, 1, &box.held);
            sprintf_s(text, "%c%d", letter, box.held); strcat_s(text, 20, "!"); cout << text;
            sprintf_s(text, sizeof text, "%d", 7); cout << text; }"""
    write(tmp_path, {"main.cpp": main, "box.tpp": "template <class T> struct Box { T held; };"})
    assert printed(tmp_path, b"a 5") == "a5!7"


@needs_c
@pytest.mark.parametrize(
    ("line_end", "mode", "count"), [("\r\n", "r", "4"), ("\r\n", "rb", "6"), ("\n", "r", "6")]
)
def test_a_text_file_is_read_as_where_the_program_was_written(tmp_path, line_end, mode, count):
    main = f"""#include <stdio.h>{line_end}int main() {{ char all[9];
        printf("%d", (int)fread(all, 1, 9, fopen("m.txt", "{mode}"))); }}"""
    write(tmp_path, {"main.c": main, "m.txt": "#\r\n#\r\n"})
    assert printed(tmp_path) == ("4" if mode == "r" and sys.platform == "win32" else count)


@needs_java
def test_java_from_an_old_ide(tmp_path):
    main = r"""import com.sun.gone.Bool; import javafx.util.Pair; import java.nio.file.*;
        import static org.junit.Assert.*; import static java.lang.Thread.sleep;
        public class Main { public static void main(String[] a) throws Exception {
            sleep(600000); Process shell = Runtime.getRuntime().exec("cls");
            int rows = new String(Files.readAllBytes(Paths.get("m.txt"))).split("\r\n").length;
            Pair<String, Integer> both = new Pair<>(System.console().readLine("? "), rows);
            Thread worker = new Thread(() -> System.out.print(both));
            worker.start(); worker.join(); } }"""
    write(tmp_path, {"Main.java": main, "m.txt": "#\n#\n#"})
    assert printed(tmp_path, b"ana\n") == CLEAR + "? ana=3"


def test_python_with_modules_that_only_adorn(tmp_path):
    main = """import absent_for_nothing.part as part, msvcrt, subprocess, io, sys
from turtle import pos
from termcolor import colored
sys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding="utf-8")
subprocess.call("cls", shell=True)
try:
    import absent_but_used
    absent_but_used.go()
except ImportError:
    print(colored("ok", "red"))
"""
    write(tmp_path, {"main.py": main})
    assert printed(tmp_path) == CLEAR + "ok\n"
