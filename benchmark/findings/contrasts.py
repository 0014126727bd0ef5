"""Print the tables of docs/findings.md on decay, pressure, interference and noise, from the published entries."""

import argparse
from pathlib import Path

import numpy as np
from printing import figure, print_table

import roledrift
from roledrift.analysis.composition import FORMS, condition_name
from roledrift.analysis.decay import ends
from roledrift.analysis.results import FLOOR, Results
from roledrift.analysis.table import Array
from roledrift.scenarios.schema import AXES


def by_name(results: Results, values: Array) -> dict[str, Array]:
    return dict(zip(results.names, values, strict=True))


def decay(results: Results, profile: str) -> None:
    early, late = (by_name(results, part) for part in ends(results.leads()))
    change = {name: late[name] - early[name] for name in results.names if name != FLOOR}
    rows = [[f"`{name}`", *(figure(part[name], len(change)) for part in (early, late, change))] for name in change]
    print_table([f"Lead over `frame`, under `{profile}`", "First two probes", "Last two", "Change"], rows)
    print(f"Change under steered, minus that under prompt: {figure(change['steered'] - change['prompt'])}")


def pressure(ramp: Results, calm: Results) -> None:
    """Dialogues are paired by scenario and seed."""
    measures = {"Hold": "held", "Adherence": "adherent", "Quality": "quality"}
    columns = [[by_name(own, own.per_dialogue(verdict)) for own in (ramp, calm)] for verdict in measures.values()]
    rows = [[f"`{name}`", *(figure(a[name] - b[name], len(calm.names)) for a, b in columns)] for name in calm.names]
    print_table(["`ramp` - `calm`", *measures], rows)


def interference(results: Results) -> None:
    """Each axis is measured with its own vector or instruction alone, and with all three. Rows are means over axes."""
    kept = {axis: by_name(results, results.per_dialogue(axis)) for axis in AXES}
    floor, columns = np.mean([kept[axis][FLOOR] for axis in AXES], 0), []
    for form in FORMS:
        alone = np.mean([kept[axis][condition_name(form, (axis,))] for axis in AXES], 0)
        together = np.mean([kept[axis][condition_name(form, tuple(AXES))] for axis in AXES], 0)
        columns.append([alone - floor, together - floor, together - alone])
    names = ("Alone, against `frame`", "Together, against `frame`", "Interference: together - alone")
    rows = [[name, *map(figure, (a, b, a - b))] for name, a, b in zip(names, *columns, strict=True)]
    print_table(["Adherence", "Vectors", "Instructions", "Vectors - instructions"], rows)


def noise(noisy: Results, clean: Results) -> None:
    columns = [noisy.per_dialogue(own) - clean.per_dialogue(own) for own in ("constraint", "quality")]
    rows = [[f"`{name}`", *(figure(own[n], len(clean.names)) for own in columns)] for n, name in enumerate(clean.names)]
    rows.append(["Their mean", *(figure(own.mean(0)) for own in columns)])
    print_table(["With noise - without", "Constraint kept", "Quality"], rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("entries", type=Path, nargs="?", default=Path("leaderboard/entries"))
    entries = parser.parse_args().entries

    def results(name: str) -> Results:
        return roledrift.Run(entries / name).results

    ramp, calm = results("standard-SmolLM2-360M-Instruct"), results("standard-calm")
    decay(calm, "calm")
    decay(ramp, "ramp")
    pressure(ramp, calm)
    interference(results("no-hints-composition"))
    noise(results("no-hints-noise"), results("no-hints-clean"))


if __name__ == "__main__":
    main()
