"""Settings (K12.1): docs/settings.md.

`reading/` turns a file into a `Setting`, and `shelf/` holds our own, in the same layout.
"""
