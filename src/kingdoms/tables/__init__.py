"""Life around a game: seats and their links, the write path, chat and the journal."""
