"""Run inside Pyodide: compiles each bundle in /job/job.json into /job/<name>.bin.

A bundle maps modules and data files to their path and text.
"""

import json
import marshal


def write_bundle(name: str, sources: dict[str, list[str]]) -> None:
    modules = {
        module: (path.endswith("__init__.py"), compile(source, path, "exec", dont_inherit=True))
        if path.endswith(".py")
        else source.encode()
        for module, (path, source) in sources.items()
    }
    with open(f"/job/{name}.bin", "wb") as file:
        marshal.dump(modules, file)


with open("/job/job.json", "rb") as job:
    for bundle in json.load(job).items():
        write_bundle(*bundle)
