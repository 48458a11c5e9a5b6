"""Lab 3: halve an even number, or treble an odd one and add 1. Which start below LIMIT takes most steps to reach 1?"""

LIMIT = 100


def collatz_steps(n, cache={1: 0}):
    """
    Count the steps needed to reach 1, using memoization.

    Args:
        n: A positive integer.
        cache: Previously computed step counts.

    Returns:
        The number of steps needed to reach 1.
    """
    if n not in cache:
        # Apply the Collatz rule
        next_value = n // 2 if n % 2 == 0 else 3 * n + 1
        cache[n] = 1 + collatz_steps(next_value)

    return cache[n]


def find_longest_chain(limit: int) -> tuple[int, int]:
    """Return the starting number with the longest Collatz sequence."""
    # Select the start that maximizes the step count
    best_start = max(range(1, limit), key=collatz_steps)
    return best_start, collatz_steps(best_start)


if __name__ == "__main__":
    # Find and display the result
    number, steps = find_longest_chain(LIMIT)
    print(f"Longest chain starts at: {number}")
    print(f"Number of steps: {steps}")
