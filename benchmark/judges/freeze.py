"""Fit the default judge on the shipped examples, measure it on the held-out replies, and write judges/local.json."""

from roledrift.judges.check import measure_judge
from roledrift.judges.labelled import HELD_OUT_FILE, read_labelled
from roledrift.judges.local import SHIPPED_HEADS, JudgeFile, LocalJudge
from roledrift.paths import shipped
from roledrift.scenarios.criteria import load_criterion


def main() -> None:
    judge = LocalJudge()
    criteria = [load_criterion(name) for name in shipped("judges")]
    judge.fit_missing(criteria)
    heads = {}
    for criterion in criteria:
        kappa = measure_judge(judge, read_labelled(HELD_OUT_FILE, criterion))["kappa"]
        heads[criterion.name] = judge.head(criterion).model_copy(update={"held_out_kappa": round(kappa, 3)})
        print(f"{criterion.name}: kappa {heads[criterion.name].kappa} cross-validated, {kappa:.3f} held out")
    JudgeFile(model=judge.model, reader=judge.reader.identity, heads=heads).write(SHIPPED_HEADS)


if __name__ == "__main__":
    main()
