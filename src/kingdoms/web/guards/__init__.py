"""What stands between the site and a careless or greedy client."""
