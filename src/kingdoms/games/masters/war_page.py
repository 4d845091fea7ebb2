"""What the templates of war and treaties use."""

from typing import Any

TEMPLATE_VALUES: dict[str, Any] = {}
