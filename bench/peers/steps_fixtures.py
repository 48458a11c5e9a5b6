"""Writes what NumPy and scikit-learn make of a synthetic matrix, for the tests of the steps."""

import json
from pathlib import Path

import numpy as np
import sklearn
from sklearn.preprocessing import MinMaxScaler, StandardScaler

RANK = 5
random = np.random.default_rng(1)


def sparse(rows):
    return random.integers(-3, 10, (rows, 60)) * (random.random((rows, 60)) < 0.25)


training, unseen = sparse(80), sparse(4) * 2
_, strengths, directions = np.linalg.svd(training, full_matrices=False)
directions = np.array([each * np.sign(each[np.abs(each).argmax()]) for each in directions[:RANK]])
expected = {
    "svd": unseen @ directions.T / strengths[:RANK],
    "standardise": StandardScaler().fit(training).transform(unseen),
    "min-max": MinMaxScaler(clip=True).fit(training).transform(unseen),
}
fixture = {
    "versions": {"numpy": np.__version__, "scikit-learn": sklearn.__version__},
    "rank": RANK,
    "training": training.tolist(),
    "unseen": unseen.tolist(),
    "expected": {name: rows.round(7).tolist() for name, rows in expected.items()},
}
target = Path(__file__).parents[2] / "src/research/learners/steps/steps.fixture.json"
target.write_text(json.dumps(fixture, separators=(",", ":")) + "\n")
