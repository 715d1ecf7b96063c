"""Puts uv, from PyPI, in FOLDER/bin. Debian's Python has neither pip nor ensurepip, so this needs neither."""

import hashlib
import importlib.util
import io
import json
import platform
import subprocess
import sys
import urllib.request
import zipfile
from pathlib import Path
from urllib.parse import urljoin

VERSION = "0.13.15"
INDEX = "https://pypi.org/simple/uv/"


def install_with_pip(folder: Path) -> None:
    """Preferred, as pip knows the machine's mirrors, proxies and certificates."""
    options = ["--quiet", "--no-user", "--upgrade", "--target", str(folder)]
    subprocess.run([sys.executable, "-m", "pip", "install", *options, f"uv=={VERSION}"], check=True)


def unpack_wheel(folder: Path) -> None:
    request = urllib.request.Request(INDEX, headers={"Accept": "application/vnd.pypi.simple.v1+json"})
    with urllib.request.urlopen(request, timeout=60) as response:
        files = json.load(response)["files"]
    # The musl build is static, and runs on any Linux.
    system = "macosx" if sys.platform == "darwin" else "musllinux"
    wanted = (f"uv-{VERSION}-", system, f"_{platform.machine()}.")
    wheel = next((file for file in files if all(part in file["filename"] for part in wanted)), None)
    if wheel is None:
        sys.exit("PyPI has no uv for this machine. Install pip or uv, then try again.")
    with urllib.request.urlopen(urljoin(INDEX, wheel["url"]), timeout=60) as response:
        content = response.read()
    if hashlib.sha256(content).hexdigest() != wheel["hashes"]["sha256"]:
        sys.exit("The download of uv is damaged. Try again.")
    program = folder / "bin" / "uv"
    program.parent.mkdir(parents=True, exist_ok=True)
    program.write_bytes(zipfile.ZipFile(io.BytesIO(content)).read(f"uv-{VERSION}.data/scripts/uv"))
    program.chmod(0o755)


if __name__ == "__main__":
    fetch = install_with_pip if importlib.util.find_spec("pip") else unpack_wheel
    try:
        fetch(Path(sys.argv[1]))
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"Cannot fetch uv from PyPI: {error}")
