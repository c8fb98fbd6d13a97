"""Pyodide's files, less the parts that the page can never reach: a quarter of their bytes."""

import re
import shutil
from collections.abc import Container, Iterator
from functools import cache
from hashlib import sha256
from io import BytesIO
from pathlib import Path

from game.tools import node
from game.tools.cache import cached
from game.tools.project import ToolError

LOADER, GLUE, WASM = RUNTIME_FILES = ("pyodide.js", "pyodide.asm.js", "pyodide.asm.wasm")

# The build of Pyodide in which the addresses below were found.
_WASM_DIGEST = "54309a5a2cfd757b"
_UNUSED_TABLES = (
    range(605_408, 1_194_736),  # Python's Chinese, Japanese and Korean codecs
    range(1_380_000, 1_790_000),  # the names of Unicode's characters
    range(2_469_744, 2_602_000),  # the C library's iconv
)
# Where the data section is put in memory.
_MEMORY_BASE = 1024
_HEADER_BYTES = 8
_IMPORT_SECTION, _EXPORT_SECTION, _DATA_SECTION = 2, 7, 11
# The glue has one for each symbol that a package of C code might link to.
_BINDING = re.compile(r'var (\w+)=Module\["\1"\]=(?:wasmExports\["\w+"\]|\d+);')
_CALLED_BY_THE_PAGE = {"_sbrk"}
# At each start it would compile a small module of WebAssembly for each of 274 OpenGL functions.
_LINKING = "of Object.entries(GOT)){if(entry.value==0"
_LINKING_BUT_OPENGL = f'{_LINKING}&&!symName.startsWith("emscripten_gl")'


@cache
def runtime_folder() -> Path:
    return cached("runtime", [Path(__file__), *node.PACKAGE_FILES], _trim)


def _trim(folder: Path) -> None:
    original = node.packages() / "pyodide"
    wasm, glue = (original / WASM).read_bytes(), (original / GLUE).read_text(encoding="utf-8")
    if not sha256(wasm).hexdigest().startswith(_WASM_DIGEST):
        raise ToolError(f"Pyodide has changed: find its unused tables again for {__file__}")
    scripts = _BINDING.sub("", glue) + (original / LOADER).read_text(encoding="utf-8")
    words = set(re.findall(r"\w+", scripts)) | _CALLED_BY_THE_PAGE
    glue = _BINDING.sub(lambda binding: binding[0] if binding[1] in words else "", glue)
    (folder / GLUE).write_bytes(glue.replace(_LINKING, _LINKING_BUT_OPENGL).encode())
    (folder / WASM).write_bytes(_trimmed(wasm, words | {word[1:] for word in words}))
    shutil.copyfile(original / LOADER, folder / LOADER)


def _trimmed(wasm: bytes, named: Container[str]) -> bytes:
    # In this module, no kind of section comes twice.
    sections = dict(_sections(wasm))
    # It reaches some of its own symbols by importing them.
    exports = [
        entry
        for name, entry in _exports(sections[_EXPORT_SECTION])
        if name.decode() in named or _sized(name) in sections[_IMPORT_SECTION]
    ]
    sections[_EXPORT_SECTION] = _number(len(exports)) + b"".join(exports)
    sections[_DATA_SECTION] = _without_unused_tables(sections[_DATA_SECTION])
    parts = (bytes([kind]) + _sized(content) for kind, content in sections.items())
    return wasm[:_HEADER_BYTES] + b"".join(parts)


def _sections(wasm: bytes) -> Iterator[tuple[int, bytes]]:
    stream = BytesIO(wasm[_HEADER_BYTES:])
    while kind := stream.read(1):
        yield kind[0], stream.read(_read_number(stream))


def _exports(section: bytes) -> Iterator[tuple[bytes, bytes]]:
    """Each one's name, and its whole entry."""
    stream = BytesIO(section)
    for _ in range(_read_number(stream)):
        name = stream.read(_read_number(stream))
        yield name, _sized(name) + stream.read(1) + _number(_read_number(stream))


def _without_unused_tables(section: bytes) -> bytes:
    """Zeros cost nothing once compressed, and leave every address as it was."""
    stream = BytesIO(section)
    # Past the count of segments, which is one, and the expression for its address.
    stream.seek(5)
    _read_number(stream)
    shift, data = stream.tell() - _MEMORY_BASE, bytearray(section)
    for table in _UNUSED_TABLES:
        data[table.start + shift : table.stop + shift] = bytes(len(table))
    return bytes(data)


def _read_number(stream: BytesIO) -> int:
    """LEB128: seven bits to a byte, lowest first, with the top bit set on all but the last."""
    number = shift = 0
    while (byte := stream.read(1)[0]) & 0x80:
        number, shift = number | (byte & 0x7F) << shift, shift + 7
    return number | byte << shift


def _number(number: int) -> bytes:
    groups = [number >> shift & 0x7F for shift in range(0, number.bit_length() or 1, 7)]
    return bytes([*(group | 0x80 for group in groups[:-1]), groups[-1]])


def _sized(content: bytes) -> bytes:
    return _number(len(content)) + content
