"""Lab 3: pay AMOUNT with the fewest COINS, and count all the ways in which it could be paid."""

COINS = [1, 2, 5, 10, 20, 50]
AMOUNT = 38


def min_coins(coins: list[int], amount: int) -> int:
    """Return the minimum number of coins needed to make the amount."""
    # Initialize the table with infinity (unreachable)
    dp = [float("inf")] * (amount + 1)
    dp[0] = 0  # Base case: no coins are needed for zero

    for i in range(1, amount + 1):
        for coin in coins:
            if coin <= i:
                dp[i] = min(dp[i], dp[i - coin] + 1)

    return dp[amount] if dp[amount] != float("inf") else -1


def count_ways(coins: list[int], amount: int) -> int:
    """Return the number of distinct ways to make the amount."""
    ways = [0] * (amount + 1)
    ways[0] = 1

    # Looping over coins first ensures each combination is counted once
    for coin in coins:
        for value in range(coin, amount + 1):
            ways[value] += ways[value - coin]

    return ways[amount]


if __name__ == "__main__":
    # Display the results
    print(f"Fewest coins: {min_coins(COINS, AMOUNT)}")
    print(f"Number of ways to pay {AMOUNT}: {count_ways(COINS, AMOUNT)}")
