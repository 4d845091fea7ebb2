"""What a player sees. Nothing is secret, but a pasted list is shown only to its writer."""
