"""Making HTML from views, offers, entries and rule lists."""
