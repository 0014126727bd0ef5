"""A linear read-out of one criterion from hidden states."""

from collections.abc import Sequence

import numpy as np
import pydantic
from numpy.typing import NDArray
from scipy.special import expit

from roledrift.errors import UserError
from roledrift.judges.agreement import Chances, Labels, kappa

FEWEST = 10  # examples of each answer
FOLDS = 5
PENALTY = 0.1  # times the number of features


class Head(pydantic.BaseModel):
    """P(yes) = sigmoid(features . weights + bias). `key` is a hash of what it was fitted on."""

    model_config = pydantic.ConfigDict(ser_json_bytes="base64", val_json_bytes="base64", frozen=True)

    key: str
    question: str
    examples: int
    kappa: float
    held_out_kappa: float | None = None
    bias: float
    weights: bytes

    def chances(self, features: NDArray[np.float32]) -> Chances:
        return np.asarray(expit((features @ np.frombuffer(self.weights, "<f4")).astype(float) + self.bias))


def fit_head(
    name: str, question: str, key: str, features: NDArray[np.float32], labels: Labels, dialogues: Sequence[str]
) -> tuple[Head, Chances]:
    """The head, and for each row the probability from a fit that never saw its dialogue.

    Scores are rescaled by how the held-out folds did, so that the probabilities are not those of an overfit.
    """
    from sklearn.linear_model import LogisticRegression
    from sklearn.model_selection import StratifiedGroupKFold

    groups = np.asarray(dialogues)
    if min(labels.sum(), (~labels).sum()) < FEWEST or min(len(set(groups[side])) for side in (labels, ~labels)) < FOLDS:
        raise UserError(
            f"criterion '{name}' has {labels.sum()} yes and {(~labels).sum()} no examples, and the local judge needs "
            f"{FEWEST} of each, from {FOLDS} or more dialogues; add more examples, or name a grading model with --judge"
        )
    centre, spread = features.mean(0), features.std(0) + 1e-6
    standard = (features - centre) / spread

    def regress(rows: NDArray[np.intp]) -> LogisticRegression:
        return LogisticRegression(alpha=PENALTY * standard.shape[1], max_iter=300).fit(standard[rows], labels[rows])

    scores = np.empty((len(labels), 1))
    for kept, left_out in StratifiedGroupKFold(FOLDS, shuffle=True, random_state=0).split(standard, labels, groups):
        scores[left_out, 0] = regress(kept).decision_function(standard[left_out])
    scaling = LogisticRegression().fit(scores, labels)
    # A negative slope would turn a fit that is worse than chance into one that looks good.
    slope, shift = max(0.0, float(scaling.coef_[0, 0])), float(scaling.intercept_[0])
    unseen = expit(slope * scores[:, 0] + shift)
    whole = regress(np.arange(len(labels)))
    weights = slope * whole.coef_[0] / spread
    head = Head(
        key=key,
        question=question,
        examples=len(labels),
        kappa=round(kappa(labels, unseen), 3),
        bias=float(slope * whole.intercept_[0] + shift - weights @ centre),
        weights=weights.astype("<f4").tobytes(),
    )
    return head, unseen
