"""What a player sees. Only sealed votes and answers given ahead are secret."""
