"""Lab 3: sort NUMBERS by merge sort, and print the result."""

NUMBERS = [38, 27, 43, 3, 9, 82, 10]


def merge(left: list[int], right: list[int]) -> list[int]:
    """Combine two sorted lists while preserving order."""
    merged = []
    i = j = 0

    # Repeatedly pick the smallest remaining element
    while i < len(left) and j < len(right):
        if left[i] <= right[j]:
            merged.append(left[i])
            i += 1
        else:
            merged.append(right[j])
            j += 1

    # Append any remaining elements
    merged.extend(left[i:])
    merged.extend(right[j:])
    return merged


def merge_sort(numbers: list[int]) -> list[int]:
    """Sort a list using the merge sort algorithm."""
    # Base case: nothing to sort
    if len(numbers) <= 1:
        return numbers

    # Recursively sort both halves
    mid = len(numbers) // 2
    left_half = merge_sort(numbers[:mid])
    right_half = merge_sort(numbers[mid:])

    return merge(left_half, right_half)


def main():
    """Demonstrate merge sort on the given list."""
    sorted_numbers = merge_sort(NUMBERS)
    print(f"Original: {NUMBERS}")
    print(f"Sorted list: {sorted_numbers}")


if __name__ == "__main__":
    main()
