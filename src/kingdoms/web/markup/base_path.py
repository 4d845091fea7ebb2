"""Serving under a sub-path, such as /kingdoms, without any template having to know."""

import re
from collections.abc import Callable

from jinja2 import BaseLoader, Environment

_OWN_ADDRESS = re.compile(r"""(?<=\s)(?:href|src|action)=["'](?=/(?!/))""")


class UnderBasePath(BaseLoader):
    """Puts the base path into each `href="/…"`, `src="/…"` and `action="/…"` of a template.

    It reads the template's source and not what is drawn, so it costs a page nothing, and never
    touches what a player typed.
    """

    def __init__(self, base_path: str, loader: BaseLoader) -> None:
        self.base_path, self.loader = base_path, loader

    def get_source(
        self, environment: Environment, template: str
    ) -> tuple[str, str | None, Callable[[], bool] | None]:
        source, file, is_fresh = self.loader.get_source(environment, template)
        return _OWN_ADDRESS.sub(lambda found: found[0] + self.base_path, source), file, is_fresh

    def list_templates(self) -> list[str]:
        return self.loader.list_templates()
