"""What a piece of code says of other files. It is only searched as text: never parsed or run."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

# The lengths are bounded because each name that is imported is joined to its package's.
_IMPORT = re.compile(
    r"(?:^|[;:])[ \t]*(?:from[ \t]+([\w.]{1,120})[ \t]+import\b|import[ \t])([\w., \t(]{0,500})", re.M
)
_BETWEEN_QUOTES = re.compile(r"""(?<=["'/\\}])[^"'/\\{}\n]+(?=["'/\\{])""")
_CALLED = re.compile(r"\b(\w+)[ \t]?\(")
_READS_FILES = re.compile(r"open|load|read|from|glob|dir|walk|path|file|folder|connect|parse|memmap", re.I)


@dataclass
class Mentions:
    """The modules and files that some code may use."""

    modules: set[str] = field(default_factory=set)
    """What it imports, as paths without an ending: `utils` and `utils/costs`."""
    names: set[str] = field(default_factory=set)
    """Its strings, cut at each slash: any may name a file, a folder or a module."""
    reads_files: bool = False
    """It calls the likes of `open` or `read_csv`, perhaps with a path that is built as it runs."""

    def update(self, other: Mentions) -> None:
        self.modules |= other.modules
        self.names |= other.names
        self.reads_files |= other.reads_files

    def names_file(self, name: str) -> bool:
        """Whether the code imports or names a file that lies beside it."""
        module = name.removesuffix(".py")
        return name in self.names or (module != name and (module in self.modules or module in self.names))

    def names_folder(self, name: str) -> bool:
        return name in self.names or name in self.modules or f"{name}/" in self.modules


def mentions_in(source: str) -> Mentions:
    names = set(_BETWEEN_QUOTES.findall(source))
    # As in `import_module("models." + name)`.
    modules = {name.partition(".")[0] + "/" for name in names if re.fullmatch(r"\w+\.[\w.]*", name)}
    for package, listed in set(_IMPORT.findall(source)):
        imported = [words[0] for each in listed.replace("(", " ").split(",") if (words := each.split())]
        for dotted in [package, *(f"{package}.{name}" for name in imported)]:
            path = dotted.strip(".").replace(".", "/")
            modules |= {path, path.partition("/")[0]}
    reads_files = any(map(_READS_FILES.search, set(_CALLED.findall(source))))
    return Mentions(modules, names, reads_files)
