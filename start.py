"""Set up .venv if needed, then run something in it. Needs only Python 3.14 or newer.

python start.py run [OPTIONS]    the quick suite; any other roledrift command works the same way
python start.py test [OPTIONS]   the tests
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def set_up() -> None:
    inputs = [(ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt")]
    stamp, wanted = ENVIRONMENT / "installed", hashlib.sha256(b"".join([*inputs, bytes(ROOT)])).hexdigest()
    if stamp.exists() and stamp.read_text() == wanted:
        return
    print(f"Installing into {ENVIRONMENT}", file=sys.stderr)
    if Path(sys.prefix).resolve() != ENVIRONMENT:  # the Python that is running cannot be replaced
        venv.create(ENVIRONMENT, with_pip=True)
    install = ["install", "--quiet", "--constraint", "constraints.txt", "--editable", ".[dev]"]
    if subprocess.call([str(PYTHON), "-m", "pip", *install], cwd=ROOT, stdout=sys.stderr):
        sys.exit("The installation failed; pip's message is above.")
    stamp.write_text(wanted)


def main(arguments: list[str]) -> int:
    if not arguments or sys.version_info[:2] < (3, 14):
        sys.exit(__doc__)
    set_up()
    if arguments[0] == "test":
        return subprocess.call([str(PYTHON), "-m", "pytest", *arguments[1:]], cwd=ROOT)
    return subprocess.call([str(PYTHON), "-m", "roledrift", *arguments])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
