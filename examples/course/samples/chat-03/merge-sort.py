"""Lab 3: sort NUMBERS by merge sort, and print the result."""

NUMBERS = [38, 27, 43, 3, 9, 82, 10]


def merge(left, right):
    """Merge two sorted lists into one."""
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


def merge_sort(arr):
    """
    Sort a list in ascending order using merge sort.

    Args:
        arr (list): The list of numbers to sort.

    Returns:
        list: A new sorted list.
    """
    if len(arr) <= 1:
        return arr[:]

    # Divide the list into two halves, then merge the results
    mid = len(arr) // 2
    return merge(merge_sort(arr[:mid]), merge_sort(arr[mid:]))


if __name__ == "__main__":
    # Example usage
    print(f"Sorted list: {merge_sort(NUMBERS)}")
