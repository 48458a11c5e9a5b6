"""Lab 3: group the WORDS that are anagrams of each other, and print each group of two or more."""

WORDS = ["listen", "stone", "heron", "silent", "notes", "enlist", "wren", "tones"]


def group_anagrams(words):
    """
    Group words that are anagrams of each other.

    Args:
        words: The list of input words.

    Returns:
        A list of groups, each containing two or more anagrams.
    """
    anagram_groups = {}

    for word in words:
        # Anagrams share the same sorted letters
        signature = "".join(sorted(word.lower()))
        anagram_groups.setdefault(signature, []).append(word)

    return [group for group in anagram_groups.values() if len(group) >= 2]


def main():
    """Find and display the anagram groups."""
    for group in group_anagrams(WORDS):
        print(f"Anagram group: {', '.join(group)}")


if __name__ == "__main__":
    main()
