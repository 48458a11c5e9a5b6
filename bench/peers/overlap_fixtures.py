"""Writes src/insights/changes/overlap.fixture.json. Needs rouge-score and sacrebleu."""

import json
import random

import sacrebleu
from rouge_score.rouge_scorer import RougeScorer


class Spaces:
    def tokenize(self, text):
        return text.split()


def mutated(words, rng):
    kept = [rng.choice("abcdef") if rng.random() < 0.2 else word for word in words if rng.random() < 0.85]
    cut = rng.randrange(len(kept))
    return kept[cut:] + kept[:cut]


rng = random.Random(1)
scorer = RougeScorer(["rouge1", "rouge2", "rougeL"], tokenizer=Spaces())
targets = [rng.choices("abcd()", k=rng.randint(8, 30)) for _ in range(6)]
pairs = [(" ".join(mutated(words, rng)), " ".join(words)) for words in targets] + [("", "a b c d")]
outputs, references = map(list, zip(*pairs))
fixture = {
    "cases": [
        {"output": output, "target": target}
        | {name: [s.recall, s.precision, s.fmeasure] for name, s in scorer.score(target, output).items()}
        for output, target in pairs
    ],
    # The second has the longer side as its outputs, and so no brevity penalty.
    "bleu": [
        sacrebleu.corpus_bleu(a, [b], tokenize="none", smooth_method="none").score / 100
        for a, b in ((outputs, references), (references, outputs))
    ],
}
with open("src/insights/changes/overlap.fixture.json", "w") as file:
    json.dump(fixture, file)
