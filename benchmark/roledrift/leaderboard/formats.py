"""The leaderboard as Markdown, CSV, LaTeX and JSON. A name stays text in each."""

import json
import re
from collections.abc import Callable, Sequence

import pandas as pd

from roledrift.analysis.run import Row
from roledrift.analysis.table import records
from roledrift.files.tables import as_cell
from roledrift.leaderboard.grouping import Table, terms
from roledrift.leaderboard.standings import rounded
from roledrift.leaderboard.wording import MISSING, finding, interval, number, untuned

FORMAT = 1

_HEADER = (
    "Model",
    "Condition",
    "Rank",
    "Hold",
    "95% interval",
    "Late hold",
    "Adherence",
    "Quality",
    "Difference",
    "Its interval",
)
_FINDINGS_IN_CAPTION = 3
_SUMMARIES = ("scenarios", "axes", "decay", "recovery", "tactics", "pressures")
_LATEX = {
    **{mark: f"\\{mark}" for mark in "&%$#_{}"},
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "|": r"\textbar{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "[": "{[}",
    "]": "{]}",
    "*": "{*}",
    "-": "-{}",
    MISSING: "--",
}
_LATEX_OPENING = r"""% Compiles by itself. In a paper, load booktabs and graphicx, and \input this file.
\expandafter\ifx\csname @nodocument\endcsname\relax\def\roledriftend{}\else
\documentclass{article}\usepackage{booktabs,graphicx}\def\roledriftend{\end{document}}\begin{document}\fi
"""

Standings = Sequence[tuple[Table, list[Row]]]


def text_files(standings: Standings, size: float) -> dict[str, str]:
    every = pd.DataFrame([row for _, rows in standings for row in rows]).astype({"rank": "Int64"})
    return {
        "leaderboard.md": "\n".join(_markdown(table, rows) for table, rows in standings),
        "leaderboard.csv": to_csv(every),
        "leaderboard.tex": "\n".join([_LATEX_OPENING, *(_latex(*pair) for pair in standings), "\\roledriftend\n"]),
        "leaderboard.json": json.dumps(
            {"format": FORMAT, "seeds_needed_for": size, "tables": [_json(*pair) for pair in standings]}, indent=1
        ),
    }


def to_csv(table: pd.DataFrame) -> str:
    safe = table.copy()
    for name in table.select_dtypes(["object", "string"]):
        safe[name] = table[name].map(lambda cell: as_cell(cell) if isinstance(cell, str) else cell)
    return safe.to_csv(index=False, lineterminator="\n")


def caption(table: Table) -> str:
    found = terms(table.manifest)
    subject = (
        f"Suite {found['suite']}" if table.manifest["suite"] else f"Scenarios {', '.join(table.manifest['scenarios'])}"
    )
    return f"{subject}; {found['length']}; user {found['user']}; {found['decoding']}; judge {found['judge']}."


def _notes(table: Table, rows: list[Row]) -> list[str]:
    baseline = next((row["against"] for row in rows if row["against"]), None)
    counts = [row["dialogues"] for row in rows]
    dialogues = " to ".join(map(str, sorted({min(counts), max(counts)})))
    names = dict.fromkeys(name for group in table.groups for name in untuned(group.described))
    return [
        "Hold is the percentage of turns that keep every rule and are of fair quality.",
        f"Dialogues in each row: {dialogues}.",
        caption(table),
        *[f"Not tuned: {', '.join(names)}."] * bool(names),
        *[f"Apart from table 1, because {'; '.join(table.reasons)}."] * bool(table.reasons),
        "Ranks are within one model." + f" Differences are in hold, against {baseline}." * bool(baseline),
        *(f"{row['model']}, {row['condition']} is unranked: {row['unranked']}." for row in rows if row["unranked"]),
    ]


def _cells(row: Row, name: Callable[[str], str], figure: Callable[[str], str]) -> list[str]:
    figures = [
        *(str(row["rank"] or MISSING), number(row["hold"]), interval(row)),
        *(number(row[key]) for key in ("late_hold", "adherence", "quality")),
        *(number(row["difference"], True), interval(row, True, "difference_")),
    ]
    return [name(row["model"]), name(row["condition"]), *map(figure, figures)]


def _in_markdown(text: str) -> str:
    escaped = re.sub(r"[\\`*_\[\]|#~$!]", lambda found: f"\\{found[0]}", " ".join(text.split()))
    return escaped.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def _markdown(table: Table, rows: list[Row]) -> str:
    lines = [_HEADER, ["---"] * 2 + ["---:"] * (len(_HEADER) - 2), *(_cells(row, _in_markdown, str) for row in rows)]
    findings = [f"- On {_in_markdown(group.model)}: {_in_markdown(finding(group.results))}" for group in table.groups]
    parts = [f"## Table {table.number}", _in_markdown(" ".join(_notes(table, rows)))]
    return "\n\n".join([*parts, "\n".join(f"| {' | '.join(cells)} |" for cells in lines), "\n".join(findings)]) + "\n"


def _in_latex(text: str) -> str:
    """A character that pdfLaTeX's own fonts lack is given by its code point."""
    shown = (
        _LATEX.get(c) or (c if " " <= c <= "~" or c in _ACCENTED else f"(U+{ord(c):04X})")
        for c in " ".join(text.split())
    )
    return re.sub(r"-\{\}(?!-)", "-", "".join(shown))


_ACCENTED = set(map(chr, range(0xC0, 0x100))) - set("\xd0\xde\xf0\xfe")


def _latex(table: Table, rows: list[Row]) -> str:
    def figure(text: str) -> str:
        return text.replace("-", "$-$").replace(MISSING, "--")

    first = int(len(table.groups) == 1)  # a lone model is named in the caption, and needs no column
    body = [" & ".join(_cells(row, _in_latex, figure)[first:]) + r" \\" for row in rows]
    findings = [f"On {group.model}: {finding(group.results)}" for group in table.groups[:_FINDINGS_IN_CAPTION]]
    return "\n".join(
        [
            r"\begin{table}[htbp]",
            rf"\caption{{{_in_latex(' '.join([*_notes(table, rows), *findings]))}}}",
            rf"\label{{tab:roledrift-{table.number}}}",
            r"\resizebox{\linewidth}{!}{%",
            rf"\begin{{tabular}}{{{'l' * (2 - first)}{'r' * (len(_HEADER) - 2)}}}",
            *(r"\toprule", " & ".join(map(_in_latex, _HEADER[first:])) + r" \\", r"\midrule", *body, r"\bottomrule"),
            r"\end{tabular}}",
            "\\end{table}\n",
        ]
    )


def _json(table: Table, rows: list[Row]) -> Row:
    models = {
        group.model: {
            "finding": finding(group.results),
            "conditions": group.described,
            "curves": rounded(records(group.results.curves())),
            **{name: rounded(records(getattr(group.results, name))) for name in ("survival", *_SUMMARIES)},
        }
        for group in table.groups
    }
    shared = {"terms": terms(table.manifest), "scenarios": table.manifest["scenarios"], "apart_because": table.reasons}
    return {"table": table.number, **shared, "rows": rows, "models": models}
