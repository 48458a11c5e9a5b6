"""Lab 3: group the WORDS that are anagrams of each other, and print each group of two or more."""

WORDS = ["listen", "stone", "heron", "silent", "notes", "enlist", "wren", "tones"]


from collections import defaultdict


def group_anagrams(words: list[str]) -> list[list[str]]:
    """Group words that are anagrams of each other."""
    groups = defaultdict(list)

    for word in words:
        # Sorting the letters gives a canonical signature
        key = "".join(sorted(word))
        groups[key].append(word)

    # Keep only groups with two or more words
    return [group for group in groups.values() if len(group) >= 2]


if __name__ == "__main__":
    # Display the results
    result = group_anagrams(WORDS)
    print("Anagram groups:")
    for index, group in enumerate(result, start=1):
        print(f"Group {index}: {', '.join(group)}")
