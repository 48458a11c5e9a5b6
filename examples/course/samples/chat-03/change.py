"""Lab 3: pay AMOUNT with the fewest COINS, and count all the ways in which it could be paid."""

COINS = [1, 2, 5, 10, 20, 50]
AMOUNT = 38


def min_coins(coins, amount):
    """
    Calculate the fewest coins required to pay the amount.

    Args:
        coins (list): The available coin denominations.
        amount: The target amount.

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
    """Return the number of distinct ways to make the amount."""
    ways = [0] * (amount + 1)
    ways[0] = 1

    # Iterate over coins first to avoid counting permutations
    for coin in coins:
        for value in range(coin, amount + 1):
            ways[value] += ways[value - coin]

    return ways[amount]


def main():
    """Solve both parts and display the results."""
    fewest = min_coins(COINS, AMOUNT)
    total_ways = count_ways(COINS, AMOUNT)

    print(f"Minimum number of coins for {AMOUNT}: {fewest}")
    print(f"Number of ways to pay: {total_ways}")


if __name__ == "__main__":
    main()
