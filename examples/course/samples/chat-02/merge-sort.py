"""Lab 3: sort NUMBERS by merge sort, and print the result."""

NUMBERS = [38, 27, 43, 3, 9, 82, 10]


def merge(left: list[int], right: list[int]) -> list[int]:
    """Merge two sorted lists into one."""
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

    # Append any remaining elements
    merged.extend(left[i:])
    merged.extend(right[j:])
    return merged


def merge_sort(numbers):
    """Sort a list using the merge sort algorithm."""
    # Base case: a list of zero or one elements is already sorted
    if len(numbers) <= 1:
        return numbers

    # Recursively sort both halves
    mid = len(numbers) // 2
    left_half = merge_sort(numbers[:mid])
    right_half = merge_sort(numbers[mid:])

    return merge(left_half, right_half)


if __name__ == "__main__":
    # Sort the numbers and display the result
    print(f"Sorted numbers: {merge_sort(NUMBERS)}")
