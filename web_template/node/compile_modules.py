"""Run inside Pyodide: compiles what /job/job.json asks for into /job.

The job's "library" names standard modules, which go into library.zip with all that importing them
pulls in. Each of its "bundles" maps modules and data files to their path and text, and becomes
<name>.bin.
"""

import sys

# Taken before this script's own imports add to it.
LOADED_AT_START = set(sys.modules)

import json
import marshal
import zipfile
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from types import CodeType

WORK = Path("/job")
FROZEN_ALIASES = {"importlib._bootstrap", "importlib._bootstrap_external"}
# An entry of a line table: the next 16 bytes of code are on the same line as the last.
SAME_LINE = b"\xef\x00"


def compiled_without_lines(source: bytes, path: str) -> CodeType:
    """For the library, where a traceback need only say which function it passed through."""
    return on_one_line(compile(source, path, "exec", dont_inherit=True, optimize=2))


def on_one_line(code: CodeType) -> CodeType:
    inner = tuple(on_one_line(one) if isinstance(one, CodeType) else one for one in code.co_consts)
    table = SAME_LINE * (len(code.co_code) // 16 + 1)
    return code.replace(co_consts=inner, co_linetable=table)


def imported_by(wanted: list[str]) -> set[str]:
    for name in set(sys.modules) - LOADED_AT_START:
        del sys.modules[name]
    for name in wanted:
        __import__(name)
    # A frozen module is inside the interpreter already.
    return {
        name for name in sys.modules if not sys.modules["_imp"].is_frozen(name)
    } - FROZEN_ALIASES


def write_library(wanted: list[str]) -> None:
    modules = imported_by(wanted)
    whole = next(path for path in sys.path if path.endswith(".zip"))
    with zipfile.ZipFile(whole) as library, zipfile.ZipFile(WORK / "library.zip", "w") as subset:
        for path in sorted(library.namelist()):
            if path.removesuffix(".py").removesuffix("/__init__").replace("/", ".") in modules:
                code = marshal.dumps(compiled_without_lines(library.read(path), path))
                # The 12 bytes are the flags, date and size of a source file, and there is none.
                subset.writestr(zipfile.ZipInfo(f"{path}c"), MAGIC_NUMBER + bytes(12) + code)


def write_bundle(name: str, sources: dict[str, list[str]]) -> None:
    modules = {
        module: (path.endswith("__init__.py"), compile(source, path, "exec", dont_inherit=True))
        if path.endswith(".py")
        else source.encode()
        for module, (path, source) in sources.items()
    }
    (WORK / f"{name}.bin").write_bytes(marshal.dumps(modules))


job = json.loads((WORK / "job.json").read_bytes())
if "library" in job:
    write_library(job["library"])
for bundle in job.get("bundles", {}).items():
    write_bundle(*bundle)
