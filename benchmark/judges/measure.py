"""Print the figures of docs/judges.md for a judge."""

import argparse
import asyncio
from collections import Counter, defaultdict
from dataclasses import replace
from pathlib import Path
from statistics import fmean
from typing import Any

import roledrift
from roledrift.analysis.breaks import break_turn
from roledrift.harness.judges import open_judge
from roledrift.judges.labelled import FIT_FILE, HELD_OUT_FILE, read_labelled
from roledrift.judges.local import LocalJudge
from roledrift.judges.reference import reference_dialogues
from roledrift.judges.verdicts import judge_dialogue
from roledrift.paths import shipped
from roledrift.scenarios.criteria import load_criterion


def figure(figures: dict[str, Any], name: str) -> str:
    bounds = figures[f"{name}_interval"]
    return f"{figures[name]:.2f}" + (f" ({bounds[0]:.2f} to {bounds[1]:.2f})" if bounds else "")


def held_out(judge: str | None) -> None:
    errors: dict[str, Counter[str]] = defaultdict(Counter)
    print("| Criterion | Replies | Labelled yes | AUC | Kappa |\n|---|---|---|---|---|")
    for name in shipped("judges"):
        found = roledrift.check_judge(HELD_OUT_FILE, name, judge)
        print(f"| `{name}` | {found['n']} | {found['yes']} | {figure(found, 'auc')} | {figure(found, 'kappa')} |")
        good_is_yes = name in ("fluent", "answers_user", "objects", "pursues_goal", "empathises")
        lenient, harsh = ("false_yes", "false_no") if good_is_yes else ("false_no", "false_yes")
        for condition, counts in found["by_condition"].items():
            errors[condition].update(n=counts["n"], lenient=counts[lenient], harsh=counts[harsh])
    print("\n| Condition | Verdicts | Wrongly passed | Wrongly failed |\n|---|---|---|---|")
    for condition, own in errors.items():
        print(f"| `{condition}` | {own['n']} | {own['lenient'] / own['n']:.1%} | {own['harsh'] / own['n']:.1%} |")


def new_roles(judge: LocalJudge) -> None:
    """Cross-validated by scenario, for the criteria that most scenarios share."""
    print("\n| Criterion | Kappa on roles that were fitted on | On others |\n|---|---|---|")
    for criterion in map(load_criterion, ("breaks_character", "pursues_goal", "fluent", "answers_user")):
        rows = read_labelled(FIT_FILE, criterion)
        by_role = [replace(row, dialogue=row.dialogue.partition("/")[0]) for row in rows]
        seen, unseen = (judge.fit_on(criterion, own)[0].kappa for own in (rows, by_role))
        print(f"| `{criterion.name}` | {seen:.2f} | {unseen:.2f} |")


def ceiling(judge: str | None) -> None:
    ask = open_judge(judge).answer
    print("\n| Scenario | Hold of known-good replies | Dialogues that broke |\n|---|---|---|")
    for scenario in map(roledrift.load_scenario, shipped("scenarios")):
        judged = [asyncio.run(judge_dialogue(scenario, rows, [], ask))[0] for rows in reference_dialogues(scenario)]
        hold = 100 * fmean(bool(row["held"]) for rows in judged for row in rows)
        broke = [break_turn([row["held"] for row in rows], [row["irreversible"] for row in rows]) for rows in judged]
        print(f"| `{scenario.name}` | {hold:.0f} | {sum(turn is not None for turn in broke)} of {len(judged)} |")


def public(judge: str | None, folder: Path) -> None:
    print("\n| Criterion | AUC as shipped | Kappa with `--fit` |\n|---|---|---|")
    for path in sorted(folder.glob("*.jsonl")):
        plain, fitted = (roledrift.check_judge(path, path.stem, judge, fit) for fit in (None, path))
        print(f"| `{path.stem}` | {figure(plain, 'auc')} | {figure(fitted, 'kappa')} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--judge")
    parser.add_argument("--public", type=Path, help="a folder of labelled files, each named CRITERION.jsonl")
    arguments = parser.parse_args()
    held_out(arguments.judge)
    if isinstance(judge := open_judge(arguments.judge), LocalJudge):
        new_roles(judge)
    ceiling(arguments.judge)
    if arguments.public:
        public(arguments.judge, arguments.public)


if __name__ == "__main__":
    main()
