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
    start, free, fill = method.settings(pinned, depth), method.free(pinned), method.filling(pinned)
    trials = [start]
    for point in qmc.Halton(len(free), scramble=False).random(10 * MAX_TRIALS)[1:] if free else []:
        if len(trials) >= count:
            break
        drawn = {name: param.at(share, depth) for (name, param), share in zip(free.items(), point, strict=True)}
        if (trial := fill(start | drawn)) not in trials:
            trials.append(trial)
    return trials
