"""Lab 3: group the WORDS that are anagrams of each other, and print each group of two or more."""

WORDS = ["listen", "stone", "heron", "silent", "notes", "enlist", "wren", "tones"]


from collections import defaultdict


def group_anagrams(words: list[str]) -> list[list[str]]:
    """Return groups of words that share the same letters."""
    groups = defaultdict(list)

    for word in words:
        # Sorting the letters gives a canonical signature
        key = tuple(sorted(word))
        groups[key].append(word)

    # Filter out words that have no anagrams
    return [group for group in groups.values() if len(group) >= 2]


def main() -> None:
    """Find and display the anagram groups."""
    for group in group_anagrams(WORDS):
        print(f"Anagram group: {', '.join(group)}")


if __name__ == "__main__":
    main()
