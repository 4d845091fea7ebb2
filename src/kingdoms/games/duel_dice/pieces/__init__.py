"""What lies on the table: sheets, challenges and dice."""
