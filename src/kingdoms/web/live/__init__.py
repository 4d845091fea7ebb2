"""Keeping every open page and program up to date."""
