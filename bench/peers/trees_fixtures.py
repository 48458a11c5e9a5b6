"""Writes scikit-learn's results on small synthetic matrices, for the tests of the trees.

    python bench/peers/trees_fixtures.py && npx biome format --write src/research/learners/trees
"""

import json

import numpy as np
import sklearn
from sklearn.ensemble import ExtraTreesClassifier, RandomForestClassifier
from sklearn.tree import DecisionTreeClassifier

CLASSES, COLUMNS, TRAIN, TEST, TREES = 4, 16, 160, 120, 2000
random = np.random.default_rng(1)
labels = np.arange(TRAIN + TEST) % CLASSES
# Six columns tell, four are noise and six are constant. Values have both signs, ties and many zeros.
rows = random.normal(size=(len(labels), COLUMNS))
rows[:, :6] += 1.1 * random.normal(size=(CLASSES, 6))[labels]
rows[:, 10:] = 0
rows = np.round(10 * rows * (random.random(rows.shape) < 0.75)).astype(int)
train, test = rows[:TRAIN], rows[TRAIN:]


def probabilities(model) -> list[list[float]]:
    return model.fit(train, labels[:TRAIN]).predict_proba(test).round(3).tolist()


def importance() -> list[float]:
    forest = RandomForestClassifier(TREES, random_state=1).fit(train, labels[:TRAIN])
    drops = np.zeros(COLUMNS)
    for tree, drawn in zip(forest.estimators_, forest.estimators_samples_):
        left_out = np.setdiff1d(np.arange(TRAIN), drawn)
        accuracy = np.mean(tree.predict(train[left_out]) == labels[left_out])
        for column in range(COLUMNS):
            shuffled = train[left_out]
            shuffled[:, column] = random.permutation(shuffled[:, column])
            drops[column] += accuracy - np.mean(tree.predict(shuffled) == labels[left_out])
    return (drops / TREES).round(4).tolist()


def case(name: str, model, settings: dict) -> dict:
    return {"name": name, "settings": settings, "probabilities": probabilities(model)}


common = {"n_estimators": TREES, "random_state": 1}
limited = {"max_depth": 4, "min_samples_leaf": 3, "min_samples_split": 12, "bootstrap": False}
limits = {"maxDepth": 4, "minLeaf": 3, "minSplit": 12, "bootstrap": False}
entropy_tree = DecisionTreeClassifier(criterion="entropy", min_samples_leaf=2, random_state=1)
fixture = {
    "scikitLearn": sklearn.__version__,
    "train": {"rows": train.tolist(), "labels": labels[:TRAIN].tolist()},
    "test": {"rows": test.tolist(), "labels": labels[TRAIN:].tolist()},
    "forests": [
        case("forest", RandomForestClassifier(**common), {}),
        case("forest", RandomForestClassifier(**common, **limited), limits),
        case("extra-trees", ExtraTreesClassifier(**common), {}),
        case("extra-trees", ExtraTreesClassifier(**common, **limited), limits),
    ],
    "importance": importance(),
    "entropyTreeAccuracy": entropy_tree.fit(train, labels[:TRAIN]).score(test, labels[TRAIN:]),
}
with open("src/research/learners/trees/trees.fixture.json", "w", encoding="utf-8") as file:
    json.dump(fixture, file)
