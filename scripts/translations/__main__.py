"""Compiles swd6/locale/fr/*.po, then prints the entries still to translate, ready to paste."""

import argparse
import sys
from pathlib import Path

from scripts.translations import catalogues, checks, sources


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/messages", description=__doc__)
    parser.add_argument("paths", nargs="*", type=Path, help="report only on these files and folders")
    parser.add_argument("--prune", action="store_true", help="drop stale and duplicate entries")
    options = parser.parse_args()
    if absent := [str(path) for path in options.paths if not path.exists()]:
        parser.error(f"no such file or folder: {', '.join(absent)}")

    if options.prune:
        catalogues.prune(sources.used_messages(sources.product_folders()))
    catalogues.compile_catalogues()

    missing = checks.missing(sources.used_messages(options.paths or sources.product_folders()))
    mismatched = checks.mismatched()
    if missing:
        print(catalogues.as_po(missing))
    for message in mismatched:
        print(f"# Placeholders differ: {message.id!r} -> {message.string!r}", file=sys.stderr)
    for disagreement in checks.disagreements():
        print(f"# {disagreement}", file=sys.stderr)
    print(f"# {len(missing)} missing, {len(mismatched)} mismatched", file=sys.stderr)
    return 1 if missing or mismatched else 0


sys.exit(main())
