"""Run inside Pyodide: compiles the modules that /job/job.json names into /job/library.zip.

With them goes all that importing them pulls in, and all that Python started with.
"""

import json
import sys

with open("/job/job.json", "rb") as job:
    for name in json.load(job):
        __import__(name)
# Taken before this script's own imports add to it. A frozen module is inside the interpreter.
SPECS = [module.__spec__ for module in sys.modules.values() if module.__spec__]
FILES = {spec.origin for spec in SPECS if spec.has_location and spec.origin}

import marshal
import zipfile
from importlib.util import MAGIC_NUMBER
from types import CodeType

# An entry of a line table: the next 16 bytes of code are on the same line as the last.
SAME_LINE = b"\xef\x00"


def compiled_without_lines(source: bytes, path: str) -> CodeType:
    """A traceback need only say which of the library's functions it passed through."""
    return on_one_line(compile(source, path, "exec", dont_inherit=True, optimize=2))


def on_one_line(code: CodeType) -> CodeType:
    inner = tuple(on_one_line(one) if isinstance(one, CodeType) else one for one in code.co_consts)
    table = SAME_LINE * (len(code.co_code) // 16 + 1)
    return code.replace(co_consts=inner, co_linetable=table)


whole = next(path for path in sys.path if path.endswith(".zip"))
with zipfile.ZipFile(whole) as library, zipfile.ZipFile("/job/library.zip", "w") as subset:
    sources = {
        path: library.read(path) for path in library.namelist() if f"{whole}/{path}" in FILES
    }
    with open(str(sys.modules["sitecustomize"].__file__), "rb") as customisation:
        sources["sitecustomize.py"] = customisation.read()
    for path, source in sorted(sources.items()):
        code = marshal.dumps(compiled_without_lines(source, path))
        # The 12 bytes are the flags, date and size of a source file, and there is none.
        subset.writestr(zipfile.ZipInfo(f"{path}c"), MAGIC_NUMBER + bytes(12) + code)
