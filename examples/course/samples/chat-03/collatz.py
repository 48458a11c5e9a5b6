"""Lab 3: halve an even number, or treble an odd one and add 1. Which start below LIMIT takes most steps to reach 1?"""

LIMIT = 100


def collatz_steps(n: int) -> int:
    """Return the number of steps needed for n to reach 1."""
    steps = 0
    while n != 1:
        # Apply the Collatz rule
        n = n // 2 if n % 2 == 0 else 3 * n + 1
        steps += 1
    return steps


def find_longest_chain(limit):
    """Find the starting number below limit with the most steps."""
    best_start, max_steps = 1, 0

    # Check every starting number below the limit
    for start in range(1, limit):
        steps = collatz_steps(start)
        if steps > max_steps:
            best_start, max_steps = start, steps

    return best_start, max_steps


def main() -> None:
    """Print the starting number with the longest chain."""
    start, steps = find_longest_chain(LIMIT)
    print(f"The starting number below {LIMIT} with the most steps is {start} ({steps} steps).")


if __name__ == "__main__":
    main()
