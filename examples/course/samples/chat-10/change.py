"""Lab 3: pay AMOUNT with the fewest COINS, and count all the ways in which it could be paid."""

COINS = [1, 2, 5, 10, 20, 50]
AMOUNT = 38


def min_coins(coins: list[int], amount: int) -> int:
    """Return the minimum number of coins needed to make the amount."""
    # dp[i] holds the minimum number of coins needed for amount i
    dp = [float("inf")] * (amount + 1)
    dp[0] = 0  # Base case: no coins are needed for zero

    for i in range(1, amount + 1):
        for coin in coins:
            if coin <= i:
                dp[i] = min(dp[i], dp[i - coin] + 1)

    return dp[amount] if dp[amount] != float("inf") else -1


def count_ways(coins: list[int], amount: int) -> int:
    """Count the ways to pay the amount (order does not matter)."""
    ways = [0] * (amount + 1)
    ways[0] = 1  # There is exactly one way to make zero

    # Iterate over coins first to avoid counting permutations
    for coin in coins:
        for value in range(coin, amount + 1):
            ways[value] += ways[value - coin]

    return ways[amount]


def main() -> None:
    """Solve both parts and display the results."""
    fewest = min_coins(COINS, AMOUNT)
    total_ways = count_ways(COINS, AMOUNT)

    print(f"Minimum number of coins for {AMOUNT}: {fewest}")
    print(f"Number of ways to pay: {total_ways}")


if __name__ == "__main__":
    main()
