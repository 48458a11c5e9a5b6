"""Lab 3: group the WORDS that are anagrams of each other, and print each group of two or more."""

WORDS = ["listen", "stone", "heron", "silent", "notes", "enlist", "wren", "tones"]


def group_anagrams(words):
    """
    Find all groups of anagrams in a list of words.

    Args:
        words: A list of words to group.

    Returns:
        list: Groups that contain at least two words.
    """
    anagram_groups = {}

    for word in words:
        # Create a signature by sorting the letters
        signature = "".join(sorted(word.lower()))
        anagram_groups.setdefault(signature, []).append(word)

    return [group for group in anagram_groups.values() if len(group) >= 2]


if __name__ == "__main__":
    # Find and print the anagram groups
    result = group_anagrams(WORDS)
    print("Groups of anagrams:")
    for index, group in enumerate(result, start=1):
        print(f"  {index}: {', '.join(group)}")
