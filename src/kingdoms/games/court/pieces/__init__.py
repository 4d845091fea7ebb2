"""What lies on the table: cards, sheets, gear and the papers passed under it."""
