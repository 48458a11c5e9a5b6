"""Lab 3: halve an even number, or treble an odd one and add 1. Which start below LIMIT takes most steps to reach 1?"""

LIMIT = 100


def collatz_steps(n: int) -> int:
    """Calculate how many steps it takes for n to reach 1."""
    steps = 0
    while n != 1:
        # Apply the Collatz rule
        n = n // 2 if n % 2 == 0 else 3 * n + 1
        steps += 1
    return steps


def find_longest_chain(limit: int) -> tuple[int, int]:
    """Find the number below limit that takes the most steps."""
    # Use the step count as the comparison key
    best_start = max(range(1, limit), key=collatz_steps)
    return best_start, collatz_steps(best_start)


def main():
    """Run the search and display the result."""
    start, steps = find_longest_chain(LIMIT)
    print(f"The starting number below {LIMIT} with the most steps is {start} ({steps} steps).")


if __name__ == "__main__":
    main()
