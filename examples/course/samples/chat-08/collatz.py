"""Lab 3: halve an even number, or treble an odd one and add 1. Which start below LIMIT takes most steps to reach 1?"""

LIMIT = 100


def collatz_steps(n, cache={1: 0}):
    """
    Return the number of Collatz steps for n.

    Args:
        n: The starting number.
        cache (dict): Previously computed step counts.

    Returns:
        int: The total number of steps.
    """
    if n not in cache:
        # Compute the next value in the sequence
        next_value = n // 2 if n % 2 == 0 else 3 * n + 1
        cache[n] = 1 + collatz_steps(next_value)

    return cache[n]


def find_longest_chain(limit):
    """Find the starting number below limit with the most steps."""
    best_start, max_steps = 1, 0

    # Track the longest sequence seen so far
    for start in range(1, limit):
        steps = collatz_steps(start)
        if steps > max_steps:
            best_start, max_steps = start, steps

    return best_start, max_steps


if __name__ == "__main__":
    # Example usage
    number, steps = find_longest_chain(LIMIT)
    print(f"Starting number: {number}")
    print(f"Steps to reach 1: {steps}")
