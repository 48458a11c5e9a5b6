import type { EditorDraft } from "./draft.ts";

/** A synthetic solution of the task `primes` in examples/known, with something for each part of the page to say. */
export const example: EditorDraft = {
  name: "primes.py",
  source: `import math, random

LIMIT = 60


def is_even(n):
    if n % 2 == 0:
        return True
    else:
        return False


def main():
    primes = []
    count = 0
    for n in range(2, LIMIT):
        prime = True
        if n > 2:
            if is_even(n):
                prime = False
            else:
                for d in range(3, n):
                    if n % d == 0:
                        prime = False
        if prime == True:
            primes.append(n)
    # print(primes)
    widest = 0
    for i in range(1, len(primes)):
        if not primes[i] == primes[i - 1]:
            if primes[i] - primes[i - 1] > widest:
                widest = primes[i] - primes[i - 1]
    print(len(primes), "primes with sum", sum(primes))
    print("widest gap:", widest)


main()
`,
};
