"""What lies on the table: sheets, cards, and what is written on them."""
