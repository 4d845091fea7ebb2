"""What each reader may see, built field by field.

The parts are dataclasses, which are quicker than models to build and compare for ten readers.
"""
