"""A party under its rules becomes the words and numbers that cards and sheets show."""
