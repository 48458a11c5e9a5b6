"""Writes scikit-learn's results on synthetic data, for the tests of the learners that are not trees.

    python learners_fixtures.py && npm run format
"""

import json
import warnings
from pathlib import Path

import numpy as np
import scipy
import sklearn
from scipy.optimize import minimize, rosen, rosen_der
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression
from sklearn.naive_bayes import GaussianNB, MultinomialNB
from sklearn.neighbors import KNeighborsClassifier
from sklearn.neural_network import MLPClassifier
from sklearn.svm import SVC, LinearSVC

warnings.simplefilter("ignore", ConvergenceWarning)
LEARNERS = Path(__file__).parents[2] / "src/research/learners"
random = np.random.default_rng(1)


def write(path: str, content: dict) -> None:
    def plain(array: np.ndarray) -> list:
        return np.round(array, 5).tolist()

    versions = {"scikitLearn": sklearn.__version__, "scipy": scipy.__version__}
    (LEARNERS / path).write_text(json.dumps(versions | content, default=plain) + "\n")


def problem(classes: int, cells) -> dict:
    """Overlapping classes of unequal sizes: 70 rows to train on and 12 to test."""
    labels = random.choice(classes, 82, p=np.arange(2, classes + 2) / np.arange(2, classes + 2).sum())
    rows = np.round(cells(random.normal(size=(classes, 10))[labels]), 2)
    return {"rows": rows[:70], "labels": labels[:70], "unseen": rows[70:]}


def noisy(centres: np.ndarray) -> np.ndarray:
    return 0.6 * centres + random.normal(size=centres.shape)


def amounts(centres: np.ndarray) -> np.ndarray:
    return random.poisson(np.exp(0.7 * centres - 1)) * random.uniform(0.5, 2, centres.shape)


problems = {"dense": problem(4, noisy), "sparse": problem(4, amounts), "binary": problem(2, noisy)}
write("problems.fixture.json", {"problems": problems})


def results(model, method: str, names=tuple(problems)) -> dict:
    return {
        name: getattr(model.fit(problems[name]["rows"], problems[name]["labels"]), method)(problems[name]["unseen"])
        for name in names
    }


write(
    "bayes/bayes.fixture.json",
    {
        "gaussian": results(GaussianNB(), "predict_joint_log_proba"),
        "multinomial": results(MultinomialNB(alpha=0.5), "predict_joint_log_proba", ["sparse"]),
    },
)
write("neighbours/neighbours.fixture.json", {"probabilities": results(KNeighborsClassifier(), "predict_proba")})
write(
    "margins/margins.fixture.json",
    {
        "oneVsRest": results(LinearSVC(C=0.5, tol=1e-8), "decision_function"),
        "oneVsOne": results(SVC(kernel="linear", C=0.5, tol=1e-6), "decision_function"),
        "radial": results(SVC(C=2, tol=1e-6), "decision_function"),
    },
)


def probes(start: list[float], scale: float) -> dict:
    """Every point that L-BFGS-B looks at on Rosenbrock's function. The scales make its line search work."""
    points = []

    def objective(point: np.ndarray) -> tuple:
        points.append(point.copy())
        return rosen(point / scale), rosen_der(point / scale) / scale

    minimize(objective, scale * np.array(start), jac=True, method="L-BFGS-B", options={"maxiter": 12, "gtol": 0})
    return {"scale": scale, "points": np.array(points) / scale}


def mean_of_seeds(hidden: tuple) -> np.ndarray:
    runs = [results(MLPClassifier(hidden, batch_size=32, random_state=seed), "predict_proba", ["dense"]) for seed in range(40)]
    return np.mean([run["dense"] for run in runs], axis=0)


write(
    "networks/networks.fixture.json",
    {
        "converged": results(LogisticRegression(C=0.5), "predict_proba"),
        "afterFourIterations": results(LogisticRegression(max_iter=4), "predict_proba"),
        "paths": [probes(start, scale) for start in ([-1.2, 1], [0.3, -0.8, 1.5]) for scale in (0.125, 1, 256)],
        "perceptrons": [{"hidden": hidden, "mean": mean_of_seeds(hidden)} for hidden in [(100,), (40, 20)]],
    },
)
