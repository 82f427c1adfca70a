"""Reads a Lua file that returns nothing but a table of literals, as Tiled's and Sightline's exports do."""
import re
from collections.abc import Iterator
from typing import Any

TOKEN = re.compile(r'"(?:[^"\\]|\\.)*"|[-+.\w]+|\S', re.DOTALL)
ESCAPE = re.compile(r"\\(\d{1,3}|.)", re.DOTALL)


def unescaped(escape: re.Match[str]) -> str:
    return chr(int(escape[1])) if escape[1].isdigit() else {"n": "\n", "r": "\r", "t": "\t"}.get(escape[1], escape[1])


def read_value(token: str, rest: Iterator[str]) -> Any:
    if token == "{":
        return read_table(rest)
    if token.startswith('"'):
        return ESCAPE.sub(unescaped, token[1:-1])
    return token == "true" if token in ("true", "false") else float(token)


def read_table(rest: Iterator[str]) -> dict[str, Any] | list[Any]:
    """A table without keys becomes a list, and so does an empty one."""
    named: dict[str, Any] = {}
    items: list[Any] = []
    while (token := next(rest)) != "}":
        if token == "[":
            key, _, _ = read_value(next(rest), rest), next(rest), next(rest)
            named[key] = read_value(next(rest), rest)
        elif token.isidentifier() and token not in ("true", "false"):
            next(rest)
            named[token] = read_value(next(rest), rest)
        elif token != ",":
            items.append(read_value(token, rest))
    return named or items


def read_lua(text: str) -> Any:
    tokens = (match[0] for match in TOKEN.finditer(text))
    if next(tokens) != "return":
        raise ValueError("the file does not begin with `return`")
    return read_value(next(tokens), tokens)
