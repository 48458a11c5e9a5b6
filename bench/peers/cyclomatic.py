"""The peers: cyclomatic complexity per function, by lizard or radon.

    python cyclomatic.py lizard|radon FOLDER

Prints JSON: for each file that the peer can read, its functions, and the lines of each construct that
docs/reference/metrics.md lists as a difference. Those are found here, so what ductus says has no part in it.
"""

import ast
import json
import re
import sys
import warnings
from pathlib import Path

import lizard
from radon.visitors import ComplexityVisitor

NOT_CODE = re.compile(r"""//(?:\\\n|.)*|/\*[\s\S]*?\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'""")
DEFINITION = re.compile(r"^[ \t]*#[ \t]*define[ \t]+(\w+)((?:\\\n|.)*)", re.M)
CPP_DIFFERENCES = {
    "`#if`, `#ifdef` or `#elif`": r"^[ \t]*#[ \t]*(?:if|ifdef|elif)\b",
    "`and` or `or`": r"\b(?:and|or)\b",
}


def steering_macros(code: str) -> set[str]:
    """Those that end in the head of a loop or a branch, or are a logical operator."""
    bodies = {name: body.replace("\\\n", " ").strip() for name, body in DEFINITION.findall(code)}
    names = {name for name, body in bodies.items() if body in ("&&", "||")}
    for _ in range(4):
        heads = "|".join(["for", "while", "if", *names])
        names |= {name for name, body in bodies.items() if re.search(rf"\b(?:{heads})\b(?:.*\)\s*\{{?)?$", body)}
    return names


def by_lizard(path: Path) -> dict:
    source = path.read_text()
    code = NOT_CODE.sub(lambda match: "\n" * match[0].count("\n"), source)
    macros = "|".join(steering_macros(code)) or "(?!)"
    patterns = {"A loop or branch macro": rf"\b(?:{macros})\b", **CPP_DIFFERENCES}
    functions = lizard.analyze_file.analyze_source_code(path.name, source).function_list
    return {
        "functions": [[each.start_line, each.end_line, each.cyclomatic_complexity] for each in functions],
        "differences": {
            kind: [code.count("\n", 0, match.end()) + 1 for match in re.finditer(pattern, code, re.M)]
            for kind, pattern in patterns.items()
        },
    }


def by_radon(path: Path) -> dict | None:
    try:
        nodes = list(ast.walk(ast.parse(path.read_text())))
    except SyntaxError:
        return None

    def lines(kinds: tuple, part: str = "lineno") -> list[int]:
        return [node.lineno for node in nodes if isinstance(node, kinds) and getattr(node, part)]

    return {
        "functions": [
            [node.lineno, node.end_lineno, ComplexityVisitor.from_ast(node).functions[0].complexity]
            for node in nodes
            if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef))
        ],
        "differences": {
            "`assert`": lines((ast.Assert,)),
            "`else` after a loop": lines((ast.For, ast.While, ast.AsyncFor), "orelse"),
            "`else` after `try`": lines((ast.Try,), "orelse"),
            "A guard on a `case`": [
                node.guard.lineno for node in nodes if isinstance(node, ast.match_case) and node.guard
            ],
        },
    }


warnings.simplefilter("ignore")
peer = {"lizard": by_lizard, "radon": by_radon}[sys.argv[1]]
print(json.dumps({path.name: peer(path) for path in Path(sys.argv[2]).iterdir()}))
