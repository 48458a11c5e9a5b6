"""Lab 3: group the WORDS that are anagrams of each other, and print each group of two or more."""

WORDS = ["listen", "stone", "heron", "silent", "notes", "enlist", "wren", "tones"]


def group_anagrams(words):
    """
    Find all groups of anagrams in a list of words.

    Args:
        words (list): A list of words to group.

    Returns:
        A list of groups, each containing two or more anagrams.
    """
    anagram_groups = {}

    for word in words:
        # Create a signature by sorting the letters
        signature = "".join(sorted(word.lower()))
        anagram_groups.setdefault(signature, []).append(word)

    return [group for group in anagram_groups.values() if len(group) >= 2]


def main() -> None:
    """Find and display the anagram groups."""
    for group in group_anagrams(WORDS):
        print(f"Anagram group: {', '.join(group)}")


if __name__ == "__main__":
    main()
