"""Lab 3: pay AMOUNT with the fewest COINS, and count all the ways in which it could be paid."""

COINS = [1, 2, 5, 10, 20, 50]
AMOUNT = 38


def min_coins(coins, amount):
    """
    Find the minimum number of coins needed to make the amount.

    Args:
        coins: A list of coin values.
        amount: The amount to pay.

    Returns:
        The minimum number of coins, or -1 if it is impossible.
    """
    dp = [0] + [amount + 1] * amount

    # Build up the solution for every amount
    for coin in coins:
        for value in range(coin, amount + 1):
            dp[value] = min(dp[value], dp[value - coin] + 1)

    return dp[amount] if dp[amount] <= amount else -1


def count_ways(coins, amount):
    """Count all the combinations of coins that sum to the amount."""
    ways = [0] * (amount + 1)
    ways[0] = 1

    # Process one coin at a time so that order does not matter
    for coin in coins:
        for value in range(coin, amount + 1):
            ways[value] += ways[value - coin]

    return ways[amount]


def main() -> None:
    """Print the results for the given amount."""
    fewest = min_coins(COINS, AMOUNT)
    total_ways = count_ways(COINS, AMOUNT)

    print(f"Fewest coins needed for {AMOUNT}: {fewest}")
    print(f"Number of ways to pay: {total_ways}")


if __name__ == "__main__":
    main()
