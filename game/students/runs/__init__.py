"""Reading what other programs print: bytes to lines, lines to boards, boards to steps."""
