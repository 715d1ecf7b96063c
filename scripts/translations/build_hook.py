"""Compiles the translations whenever the project is built or installed, editable installs included."""

import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CompileTranslations(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # The project is not importable while it is being built.
        catalogues = runpy.run_path(str(Path(self.root, "scripts", "translations", "catalogues.py")))
        compiled = catalogues["compile_catalogues"]()
        build_data["artifacts"].append(compiled.relative_to(catalogues["ROOT"]).as_posix())
