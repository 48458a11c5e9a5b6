"""Lab 3: halve an even number, or treble an odd one and add 1. Which start below LIMIT takes most steps to reach 1?"""

LIMIT = 100


def collatz_steps(n: int) -> int:
    """Calculate how many steps it takes for n to reach 1."""
    steps = 0
    while n != 1:
        # Halve even numbers; otherwise triple and add one
        n = n // 2 if n % 2 == 0 else 3 * n + 1
        steps += 1
    return steps


def find_longest_chain(limit):
    """Return the starting number with the longest Collatz sequence."""
    # Use the step count as the comparison key
    best_start = max(range(1, limit), key=collatz_steps)
    return best_start, collatz_steps(best_start)


def main():
    """Print the starting number with the longest chain."""
    start, steps = find_longest_chain(LIMIT)
    print(f"The starting number below {LIMIT} with the most steps is {start} ({steps} steps).")


if __name__ == "__main__":
    main()
