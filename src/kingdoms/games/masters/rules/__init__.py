"""The rules, by the subjects of the book."""
