"""The JSON API, the live connection and the pages."""
