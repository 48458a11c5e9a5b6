"""Writes what scikit-learn makes of some synthetic texts, for the tests of the feature sets."""

import json
import random
import string
from pathlib import Path

import sklearn
from sklearn.feature_extraction.text import TfidfVectorizer

KEEP = 12
WORDS = "int Int for i n2 42 _ a_b Größe ЖУК 鶴亀 𝐱 𝐱𝐲 wren robin heron swift tern ibis rook".split()
GAPS = [" ", "  ", "\n\t", "(", "); ", "=", "🦉"]
random.seed(2)


def text():
    words = random.choices(WORDS, weights=range(len(WORDS), 0, -1), k=40)
    return "".join(word + random.choice(GAPS) for word in words)


def named(vectoriser):
    row = vectoriser.fit(training).transform([unseen]).toarray()[0]
    return dict(zip(vectoriser.get_feature_names_out(), row.round(7)))


def ngrams(length):
    def runs(whole):
        return [whole[at : at + length] for at in range(len(whole) - length + 1)]

    return named(TfidfVectorizer(analyzer=runs, sublinear_tf=True))


training, unseen = [text() for _ in range(8)], text()
fixture = {
    "scikit-learn": sklearn.__version__,
    "training": training,
    "unseen": unseen,
    "keep": KEEP,
    "words": named(TfidfVectorizer(max_features=KEEP, sublinear_tf=True)),
    "ngrams": ngrams(1) | ngrams(2),
    "printable": [unseen.count(character) for character in string.printable],
}
target = Path(__file__).parents[2] / "src/research/feature-sets/sets.fixture.json"
target.write_text(json.dumps(fixture, ensure_ascii=False) + "\n", encoding="utf-8")
