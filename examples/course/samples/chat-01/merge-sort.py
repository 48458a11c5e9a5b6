"""Lab 3: sort NUMBERS by merge sort, and print the result."""

NUMBERS = [38, 27, 43, 3, 9, 82, 10]


def merge(left, right):
    """Combine two sorted lists while preserving order."""
    merged = []
    i = j = 0

    # Compare elements from both halves and take the smaller one
    while i < len(left) and j < len(right):
        if left[i] <= right[j]:
            merged.append(left[i])
            i += 1
        else:
            merged.append(right[j])
            j += 1

    # Add the remaining elements from either half
    merged.extend(left[i:])
    merged.extend(right[j:])
    return merged


def merge_sort(arr):
    """
    Recursively sort a list with the merge sort algorithm.

    Args:
        arr: The input list.

    Returns:
        list: A new sorted list.
    """
    if len(arr) <= 1:
        return arr[:]

    # Divide the list into two halves, then merge the results
    mid = len(arr) // 2
    return merge(merge_sort(arr[:mid]), merge_sort(arr[mid:]))


def main() -> None:
    """Sort the numbers and print the result."""
    sorted_numbers = merge_sort(NUMBERS)
    print(f"Original list: {NUMBERS}")
    print(f"Sorted: {sorted_numbers}")


if __name__ == "__main__":
    main()
