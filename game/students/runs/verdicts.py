"""What a program's sentence claims, in Portuguese or English."""

import re
import unicodedata

from game.maze.steps import FOUND, GAVE_UP, NO_PATH

LONGEST_SENTENCE = 300

# Lines are matched in lower case with no accents. "Não" also arrives as "N?o", "NÃ£o" or "N├úo".
_NAO = re.compile(r"\bn(?:[^\x00-\x7f]|\?){1,3}o\b", re.IGNORECASE)
_WAY = (
    r"(?:caminhos?|sol\w*|sa\S{0,3}da|rota|trajeto|percurso|destino|objetivo|queijo|final|fim"
    r"|paths?|way|route|exit|goal|destination|target|cheese|end|escape)"
)
_SUCCESS = (
    r"(?:ach(?:ou|ei|amos|ad[oa]|ar)|encontr(?:ou|ei|amos|ad[oa]|ar)|cheg(?:ou|uei|amos|ar)"
    r"|resolv\w+|localiz\w+|solucion\w+|alcan\w+|consegu\w+|sai[ur]?|escap\w+"
    r"|found|find|solved?|solvable|completed?|reach\w*|exited|exit|arrived?|get out)"
)
_ASIDE = re.compile(
    r"beco|dead.?end|parede|obstaculo|\bwall\b|voltando|retroced|recuando|backtracking\.\.\."
    r"|going back|backing up|por aqui|daqui|n?est[ae] (?:dire|posi|casa|celula)|from here|this way"
    r"|\b(?:ainda|yet|if|whether)\b|\bse (?:ha|existe|tem|o|a)\b|\?\s*$"
    r"|\b(?:procurando|buscando|searching|looking|trying|tentando)\b(?!.*(?:\.\.\.|!|:) *\w)"
)
# What shells, editors and loaders say: "BUILD SUCCESSFUL", "Process exited after 1 second".
_NOISE = re.compile(
    r"\b(?:build|constru\S*do|process[o]?|exited with|exit code|command|comando|cls|sh|exception"
    r"|arquivo|file|loaded|(?:generat|creat)ed|(?:gerad|criad|carregad|lid)[oa]"
    r"|programa? (?:exited|finished|ended|(?:finaliz|encerr|termin|execut)\w+))\b"
)
_PROMPT = re.compile(
    r"\b(?:press\w*|aperte|tecle|digite|hit|type|deseja|quer|do you|play again)\b[^.!:?]*[.!:?]*"
)
_LEGEND = re.compile(r"\blegenda?\b|(?:^|[ ,(])\S = [a-z]{4}")  # ". = caminho encontrado"
_WORD = re.compile(r"(?![xov]+\b)\b[a-z]{2,}")
_SENTENCE_END = re.compile(r"(?<=[.!]) ")
_GAVE_UP = re.compile(r"\b(?:g[ai]ve up|giving up|desist\w+)\b")
_NO_PATH = re.compile(
    rf"\b(?:nao|not|cannot|\w+n't|cant|unable|never|failed|nunca)\b.{{0,30}}?\b{_SUCCESS}\b"
    rf"|\b(?:no|sem|nenhuma?|without)(?: (?:valid|possible|such|uma?))? {_WAY}\b(?<!no destino)"
    r"(?<!no fim)(?<!no final)(?<!no caminho)(?<!no objetivo)(?<!no queijo)(?<!no percurso)"
    rf"|\b(?:nao (?:\w+ )?(?:tem|ha?|h\S{{1,3}}|existe|possui)|isn't|is not|not have)\b.*\b{_WAY}"
    rf"|\b{_WAY} (?:nao existe|does ?n.t exist|inexistente|bloquead[oa]|(?:is )?blocked)"
    r"|\b(?:unsolvable|unreachable|not solvable|imposs\S+|insol\S+|inalcan\S+|inacess\S+)"
    r"|\b(?:trapped|(?:ficou|fiquei|esta|estou) pres[oa]|sem sucesso|fracass\w+|falhou)\b"
    r"|\b(?:failure|failed)\b|^\W*false\W*$"
    r"|\bno (?:se |fue )?(?:hay|existe|tiene|encontr\w+|pu[de]+\w*)\b|\bsin (?:sol|salida)"
    r"|\b(?:back (?:at|to)|returned to) (?:the )?(?:start|entr|begin)"
    r"|\b(?:voltou|voltei|retornou|de volta) (?:a|ao|para [oa]) (?:in\S*cio|entrada|ponto)"
    rf"|\b(?:{_SUCCESS}|{_WAY}|result\w*)\W+(?:false|falso|nao|no)\W*$"
)
_FOUND = re.compile(
    r"\b(?:ach(?:ou|ei|amos|ad[oa])|encontr(?:ou|ei|amos|ad[oa])|cheg(?:ou|uei|amos)"
    r"|resolvid[oa]|resolveu|solucionad[oa]|alcan\S*(?:ou|ad[oa])|consegui\w*|saiu|escapou"
    r"|localizad[oa]|comeu|sucesso|parab\S*ns|venceu|vit\S*ria|ganhou"
    r"|found|solved|solvable|reached|exited|escaped|arrived|success\w*|congrat\w+|you w[io]n"
    r"|made it|got out|(?:are|is) (?:out|free))\b|^\W*true\W*$"
    rf"|\b(?:tem|ha|existe|there is|there's|has) (?:uma? |an? )?{_WAY}\b|\b{_WAY} exist[se]\b"
    rf"|\b(?:{_SUCCESS}|{_WAY}|result\w*)\W+(?:true|verdadeiro|sim|yes)\W*$"
)
_CRASH = re.compile(
    r'(?:Exception in thread "[^"]*" |^)(?:[a-z]\w*\.)*([A-Z]\w*(?:Error|Exception))(?::|\s*$)'
    r"|(Segmentation fault|Falha de segmenta\S+|stack smashing|^Traceback(?= \())",
    re.ASCII,
)


def crash_in(line: str) -> str | None:
    """The name of the error, if this is how Java, Python or a shell says that a program died."""
    found = _CRASH.search(line[:LONGEST_SENTENCE])
    return (found[1] or found[2]) if found else None


def _plain(line: str) -> str:
    """In lower case, with no accents, prompts or words of the shell."""
    text = _NAO.sub("nao", line[-LONGEST_SENTENCE:]).replace("’", "'")
    text = re.sub(r"[\\/]n(?=[A-Z])", " ", text)  # a line end that was mistyped
    text = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode().lower()
    if _LEGEND.search(text):
        return ""
    text = " ".join(part for part in _SENTENCE_END.split(text) if not _NOISE.search(part))
    return _PROMPT.sub(" ", text)


def may_be_verdict(line: str) -> bool:
    """Whether it holds words, in any language, that are not known to be something else."""
    is_foreign = any(letter.isalpha() and letter > "ɏ" for letter in line[:LONGEST_SENTENCE])
    return is_foreign or bool(_WORD.search(_plain(line)))


def claim_in(line: str) -> str | None:
    """FOUND, NO_PATH or GAVE_UP; None for a prompt, a running commentary or anything else."""
    text = _plain(line)
    if _ASIDE.search(text):
        # "No path: every way is a dead end" still opens with a verdict.
        text = re.split(r"[,;:.!(]| (?:-|after|apos|depois) ", text.strip(" -=*"))[0]
        if _ASIDE.search(text) or len(text.split()) < 2:
            return None
    for claim, wording in ((NO_PATH, _NO_PATH), (GAVE_UP, _GAVE_UP), (FOUND, _FOUND)):
        if wording.search(text):
            return claim
    return None
