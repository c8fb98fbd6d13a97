"""Run inside Pyodide: compiles the modules that /work/job.json asks for into /work/out.zip.

The job's "library" names standard modules, which come with all that importing them pulls in.
Its "sources" maps a path in the zip to the source code to compile for it.
"""

import sys

# Taken before this script's own imports add to it.
LOADED_AT_START = set(sys.modules)


def library_modules(wanted: list[str]) -> set[str]:
    for name in set(sys.modules) - LOADED_AT_START:
        del sys.modules[name]
    for name in wanted:
        __import__(name)
    return set(sys.modules)


def main() -> None:
    import json
    import marshal
    import zipfile
    from importlib.util import MAGIC_NUMBER
    from pathlib import Path

    job = json.loads(Path("/work/job.json").read_text(encoding="utf-8"))
    sources: dict[str, str | bytes] = job.get("sources", {})
    if "library" in job:
        modules = library_modules(job["library"])
        with zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as library:
            for path in library.namelist():
                module = path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
                # A frozen module is inside the interpreter already.
                if module in modules and not sys.modules["_imp"].is_frozen(module):
                    sources[path] = library.read(path)

    with zipfile.ZipFile("/work/out.zip", "w") as archive:
        for path, source in sorted(sources.items()):
            code = compile(source, path, "exec", dont_inherit=True, optimize=2)
            # The 12 bytes are the flags, date and size of a source file, and there is none.
            archive.writestr(
                zipfile.ZipInfo(f"{path}c"), MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
            )


main()
