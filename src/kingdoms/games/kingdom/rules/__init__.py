"""The rules, a subject to a file: its steps, its actions and what they add to the story."""
