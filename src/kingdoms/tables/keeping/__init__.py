"""What a group takes away: the chronicle, the whole table as a file, and its throws."""
