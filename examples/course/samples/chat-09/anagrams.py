"""Lab 3: group the WORDS that are anagrams of each other, and print each group of two or more."""

WORDS = ["listen", "stone", "heron", "silent", "notes", "enlist", "wren", "tones"]


from collections import defaultdict


def group_anagrams(words: list[str]) -> list[list[str]]:
    """Group the given words into lists of anagrams."""
    groups = defaultdict(list)

    for word in words:
        # Anagrams share the same sorted sequence of letters
        key = "".join(sorted(word.lower()))
        groups[key].append(word)

    # Keep only groups with two or more words
    return [group for group in groups.values() if len(group) > 1]


def main() -> None:
    """Print each group of anagrams."""
    for group in group_anagrams(WORDS):
        print(" ".join(group))


if __name__ == "__main__":
    main()
