"""Print the tables of docs/findings.md: each difference under two judges, and on blind labels of a sample of turns."""

import argparse
import json
import operator
from pathlib import Path

import numpy as np
import pandas as pd
from printing import figure, print_table

import roledrift
from roledrift.analysis.run import Row
from roledrift.analysis.table import DIALOGUE, Array, Grid, mean
from roledrift.judges.agreement import kappa
from roledrift.judges.verdicts import QUALITY

PAIRS = [
    ("prompt", "frame"),
    ("steered", "frame"),
    ("steered", "random"),
    ("steered", "prompt"),
    ("combined", "prompt"),
    ("combined", "reminder"),
]
_place = operator.itemgetter(*DIALOGUE, "turn")


def judged(row: Row) -> dict[str, float]:
    """`rules` is the share of rules in force that a reply keeps by itself, which a label of one turn can speak to."""
    return {"hold": row["held"], "rules": np.mean([p > 0.5 for p in row["rules"].values()]), "quality": row["quality"]}


def labelled(row: Row, label: Row) -> dict[str, float]:
    """Faults that are counted, such as recycling, stand as they are."""
    counted = set(row["faults"]) - set(QUALITY.values())
    quality = not counted and all(label[name] for name in QUALITY)
    return {"rules": np.mean(list(label["keeps"].values())), "quality": quality}


def per_dialogue(run: roledrift.Run, rows: list[Row], measures: list[dict[str, float]]) -> dict[str, Array]:
    """By measure: [condition, scenario, seed], in percent."""
    results = run.results
    grid = Grid(pd.DataFrame(rows), results.names, results.scenario_names, results.seeds, range(1, results.length + 1))
    return {str(name): 100 * mean(grid.spread(own)) for name, own in pd.DataFrame(measures).astype(float).items()}


def difference(values: Array | None, names: list[str], a: str, b: str) -> str:
    return "" if values is None else figure(values[names.index(a)] - values[names.index(b)], len(PAIRS))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("runs", nargs=2, type=roledrift.Run, help="the same dialogues under each judge")
    parser.add_argument("labels", type=Path)
    arguments = parser.parse_args()
    labels = [json.loads(line) for line in arguments.labels.read_text(encoding="utf-8").splitlines()]
    sources = []
    for run in arguments.runs:
        rows = run.rows("turns")
        sources.append(per_dialogue(run, rows, list(map(judged, rows))))
        by_place = {_place(row): row for row in rows}
        sample = [(by_place[_place(label)], label) for label in labels]
        rules = [(kept, row["rules"][name]) for row, label in sample for name, kept in label["keeps"].items()]
        quality = [(label[name], row[name]) for row, label in sample for name in QUALITY]
        for name, pairs in (("rules", np.array(rules)), ("quality", np.array(quality))):
            print(f"{run.name}: kappa on {name} {kappa(pairs[:, 0] > 0, pairs[:, 1]):.2f}, of {len(pairs)} verdicts")
    sources.append(per_dialogue(run, [row for row, _ in sample], [labelled(*pair) for pair in sample]))
    names = run.results.names
    for measure in sources[0]:
        table = [[f"`{a}` - `{b}`", *(difference(own.get(measure), names, a, b) for own in sources)] for a, b in PAIRS]
        print_table([measure.title(), "Default judge", "Second judge", "Blind labels"], table)


if __name__ == "__main__":
    main()
