"""What the templates of the Celestial Realm use."""

from typing import Any

TEMPLATE_VALUES: dict[str, Any] = {}
