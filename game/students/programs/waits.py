"""Taking the sleeps, pauses and Windows-only calls out of Java and C. Every line keeps its number.

What stands in for them is in `assets/programs/`.
"""

import re
from collections.abc import Collection

from game.students.programs import outline
from game.students.programs.child import PRESS_ENTER
from game.students.programs.finding import Program
from game.students.programs.locating import c_locating, java_locating
from game.students.programs.source import Source, code_alone

_DESKTOP = "labirinto_support.Desktop"
_START = r"(?<!inheritIO\(\))\.start\(\)"
_STATEMENT = r"(?<=[;{}])\s*+"
_DIALOGS = r"(?<![\w.])(?:javax\.swing\.)?JOptionPane\.(show(?:Message|Input)Dialog)\b"
_CALL = r"(?<![\w.>:])(?:std::|::)?"
# At a keyboard these drop the end of a line. In a file they would lose it all, or begin it again.
_FLUSH = rf"{_CALL}(?:fflush|_*fpurge|rewind|setbuf|fseek) *\( *stdin\b[^()\n]*\)"
_C_STAND_INS = (
    ("system", "lbwatch_system"),
    ("sleep|_sleep|usleep|nanosleep|Sleep|delay|Beep|_setmode", "lbwatch_skip"),
    ("_?getche?", "lbwatch_getch"),
    ("scanf_s", "scanf"),
    ("fscanf_s", "fscanf"),
    ("sscanf_s", "sscanf"),
    ("printf_s", "printf"),
    ("fprintf_s", "fprintf"),
    ("sprintf_s", "lbwatch_sprintf_s"),
    ("fopen_s", "lbwatch_fopen_s"),
    ("strcpy_s", "lbwatch_strcpy_s"),
    ("strcat_s", "lbwatch_strcat_s"),
    ("fclose", "lbwatch_fclose"),
    ("gets|gets_s", "lbwatch_gets"),
)


def has_waits(program: Program) -> bool:
    texts = [source.text for source in program.sources]
    if program.language == "java":
        return any(java_without_waits(x.text, x) != x.text for x in program.sources)
    return program.language != "python" and any(c_without_waits(text, ()) != text for text in texts)


def lone_worker(source: Source) -> bool:
    """Whether it starts one thread only to wait for it, as is done to get a larger stack."""
    is_awaited = re.search(r"\b(\w+)\.start\(\);\s*(?:try\s*\{\s*)?\1\.join\(\)", source.code)
    is_last = re.search(r"(?s)new Thread\(\s*null\b.*\.start\(\);\s*\}", source.code)
    return bool(is_awaited or is_last) and len(re.findall(_START, source.code)) == 1


def java_without_waits(text: str, source: Source) -> str:
    """`text` is that of `source`, perhaps rewritten."""
    text = _without_idle_imports(text)
    text = _replace(text, r"\bjavafx\.util\.(?:Pair\b|\*)", "labirinto_support.Pair")
    text = _replace(text, _START, ".run()") if lone_worker(source) else text
    text = _replace(text, r"(?<=import static )java\.lang\.Thread(?=\.sleep;)", _DESKTOP)
    text = _replace(text, r"\bSystem\.console\(\)", f"{_DESKTOP}.console()")
    if "Console" not in outline.java_types(source) and "System.console" in source.code:
        text = _replace(text, r"(?<![\w.])(?:java\.io\.)?Console(?= +\w+ *[=;])", _DESKTOP)
    sleeper = r"(?:Thread(?:\.currentThread\(\))?|TimeUnit\.[A-Z]+)"
    sleep = rf"(?<![\w.])(?:java\.[a-z.]+)?{sleeper}\.sleep(?=\s*\()"
    text = _replace(java_locating(text), sleep, f"{_DESKTOP}.sleep")
    shell = r"(?:new +ProcessBuilder|Runtime\.getRuntime\(\)\.exec)"
    clear = shell + r'\((?:"cmd(?:\.exe)?", *"/[cC]", *)?"(?:cmd /[cC] )?(?:cls|clear)"\)'
    text = re.sub(clear, f"{_DESKTOP}.clearScreen()", text)
    text = re.sub(shell + r'\("cmd\b[^()\n]*\)', f"new {_DESKTOP}()", text)
    if not re.search(r"\b(?:class|interface) +Process\b", text):
        made = rf"\bProcess(?:Builder)?(?= +\w+ *= *(?:new )?{_DESKTOP})"
        text = _replace(text, made, _DESKTOP)
    text = _replace(text, _DIALOGS, rf"{_DESKTOP}.\1")
    if not re.search(r"\.(?:ready|available)\(\)", text):
        reader = r"(\bnew +[\w.]*(?:Scanner|InputStreamReader) *\( *)System\.in\b"
        text = _replace(text, reader, rf"\1{_DESKTOP}.keyboard()")
    text = _after_prompt(text, r"([\w.]+)\.nextLine\(\);", rf"{_DESKTOP}.pause(\1);")
    pause = r"try { \2 } catch (java.util.NoSuchElementException labirinto_end) {}"
    return _replace(text, rf"({_STATEMENT})([\w.]+\.nextLine\(\);)", rf"\1{pause}")


def _without_idle_imports(text: str) -> str:
    """Editors add them unasked, from libraries that only that computer has."""
    text = _replace(text, r"@(?:NotNull|Nullable)\b", "")
    code = code_alone(text, "java")
    statement = re.compile(r"\bimport +(?:static +)?([\w.]+)\.(\w+|\*) *;")
    words = set(re.findall(r"\w+", statement.sub("", code)))
    is_test = bool(re.search(r"\bassert[A-Z]|@Test", code))
    for found in reversed(list(statement.finditer(code))):
        is_junit = found[1].startswith("org.junit") and not is_test
        if is_junit or found[2] not in (*words, "*"):
            text = text[: found.start()] + text[found.end() :]
    return text


def c_without_waits(text: str, own_functions: Collection[str]) -> str:
    text = _replace(c_locating(text), rf"({_STATEMENT})_?getche?\(\);", r"\1;")
    before_pause = r"(?=(?s:(?!scanf|gets|getline).){0,400}?[;{}]\s*getchar\(\);)"
    text = _replace(text, _FLUSH + before_pause, "lbwatch_nothing()")
    text = _replace(text, _FLUSH, "lbwatch_pause()")
    text = _after_prompt(text, r"getchar\(\);", "lbwatch_pause();")
    text = _after_prompt(text, r"((?:std::)?cin)\.get\(\);", r"if (\1.peek() < ' ') \1.get();")
    for names, stand_in in _C_STAND_INS:
        own = "".join(f"(?!{name}\\b)" for name in own_functions if re.fullmatch(names, name))
        declared = r"(?<!\bvoid )(?<!\bint )"
        text = _replace(text, rf"{declared}{_CALL}{own}(?:{names})(?= *\()", stand_in)
    text = _replace(text, rf"{_CALL}(?:this_thread::)?sleep_(?:for|until)\b", "lbwatch_skip")
    text = re.sub(r"(while *\( *)getchar(?= *\(\) *!= *'\\n' *\))", r"\1lbwatch_key", text)
    text = _replace(text, r"(\bwhile *\([^;{}\n]*?)\bclock\(\)", r"\1lbwatch_clock(clock())")
    return _replace(text, r"\b(?:void( +)main|int( +)_tmain)\b", r"int\1\2main")


def _after_prompt(text: str, statement: str, replacement: str) -> str:
    """A read just after "Press Enter" may take an empty line, but none that holds an answer."""
    code = code_alone(text, "c")
    for read in reversed(list(re.finditer(rf"(?<=;)\s*+({statement})", code))):
        before = text[max(code.rfind(sign, 0, read.start() - 1) for sign in ";{}") : read.start()]
        if re.search(PRESS_ENTER, before.replace("\\n", " ")):
            text = (
                text[: read.start(1)] + re.sub(statement, replacement, read[1]) + text[read.end() :]
            )
    return text


def _replace(text: str, pattern: str, replacement: str) -> str:
    """Like `re.sub`, but blind to comments and strings. Comments within a match are dropped."""
    pieces, end = [], 0
    for match in re.finditer(pattern, code_alone(text, "c")):
        pieces += [text[end : match.start()], match.expand(replacement)]
        end = match.end()
    return "".join(pieces) + text[end:]
