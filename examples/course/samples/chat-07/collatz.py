"""Lab 3: halve an even number, or treble an odd one and add 1. Which start below LIMIT takes most steps to reach 1?"""

LIMIT = 100


def collatz_steps(n, cache={1: 0}):
    """
    Return the number of Collatz steps for n.

    Args:
        n (int): A positive integer.
        cache (dict): Previously computed step counts.

    Returns:
        The number of steps needed to reach 1.
    """
    if n not in cache:
        # Compute the next value in the sequence
        next_value = n // 2 if n % 2 == 0 else 3 * n + 1
        cache[n] = 1 + collatz_steps(next_value)

    return cache[n]


def find_longest_chain(limit: int) -> tuple[int, int]:
    """Return the start with the longest chain and its step count."""
    best_start, max_steps = 1, 0

    # Check every starting number below the limit
    for start in range(1, limit):
        steps = collatz_steps(start)
        if steps > max_steps:
            best_start, max_steps = start, steps

    return best_start, max_steps


if __name__ == "__main__":
    # Example usage
    number, steps = find_longest_chain(LIMIT)
    print(f"Starting number: {number}")
    print(f"Number of steps: {steps}")
