"""Lab 3: pay AMOUNT with the fewest COINS, and count all the ways in which it could be paid."""

COINS = [1, 2, 5, 10, 20, 50]
AMOUNT = 38


def min_coins(coins, amount):
    """Return the minimum number of coins needed to make the amount."""
    # dp[i] holds the minimum number of coins needed for amount i
    dp = [float("inf")] * (amount + 1)
    dp[0] = 0  # Base case

    for i in range(1, amount + 1):
        for coin in coins:
            if coin <= i:
                dp[i] = min(dp[i], dp[i - coin] + 1)

    return dp[amount] if dp[amount] != float("inf") else -1


def count_ways(coins: list[int], amount: int) -> int:
    """Count all the combinations of coins that sum to the amount."""
    ways = [0] * (amount + 1)
    ways[0] = 1

    # Process one coin at a time so that order does not matter
    for coin in coins:
        for value in range(coin, amount + 1):
            ways[value] += ways[value - coin]

    return ways[amount]


if __name__ == "__main__":
    # Example usage
    print(f"Minimum coins needed: {min_coins(COINS, AMOUNT)}")
    print(f"Number of ways to pay {AMOUNT}: {count_ways(COINS, AMOUNT)}")
