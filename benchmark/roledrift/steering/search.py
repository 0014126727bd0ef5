"""The settings that a search tries."""

from scipy.stats import qmc

from roledrift.steering.method import Method
from roledrift.steering.params import Value
from roledrift.steering.settings import Settings

MAX_TRIALS = 200


def trials_for(method: Method, pinned: Settings, depth: int, count: int) -> list[dict[str, Value]]:
    """The declared defaults, then a Halton sequence over what is not pinned. There are fewer if the choices run out.

    More trials begin with the same ones, so a longer search reuses a shorter one's turns.
    """
    start, given = method.settings(pinned, depth), method.read(pinned)
    free = {name: param for name, param in method.params.items() if param.tunable and name not in given}
    trials = [start]
    for point in qmc.Halton(len(free), scramble=False).random(10 * MAX_TRIALS)[1:] if free else []:
        if len(trials) >= count:
            break
        drawn = {name: param.at(share, depth) for (name, param), share in zip(free.items(), point, strict=True)}
        if (trial := method.filled(pinned, start | drawn)) not in trials:
            trials.append(trial)
    return trials
