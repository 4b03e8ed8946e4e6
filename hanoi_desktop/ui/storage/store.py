"""Small files that several running copies share, such as the settings and the records."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QLockFile

from ...core.formats.files import (
    BadFileError,
    Document,
    field,
    read_document,
    remove_drafts,
    write_document,
)
from .folders import take_lock
from .problems import FileProblems

_LOCK_WAIT_MS = 500


class Format(NamedTuple):
    kind: str
    validate: Callable[[Document], object]
    newest: int = 1
    version_for: Callable[[Document], int] = lambda _: 1  # The oldest that can hold the values.


class Store:
    """A JSON object on disk. A change is merged under a lock with what other copies wrote."""

    def __init__(self, path: Path, form: Format, problems: FileProblems) -> None:
        self._path = path
        self._format = form
        self._problems = problems
        self._writable = True
        self._unsaved = False
        self.values: Document = {}
        self.reload()

    def reload(self) -> None:
        if self._unsaved or not self._writable:
            return
        try:
            document = read_document(self._path, self._format.kind, self._format.newest)
            values = field(document, "values", dict)
            self._format.validate(values)
            self.values = values
        except (FileNotFoundError, NotADirectoryError):
            pass
        except (BadFileError, OSError) as error:
            self._writable = self._problems.cannot_read(self._path, error)

    def change(self, edit: Callable[[Document], object]) -> None:
        lock = QLockFile(f"{self._path}.lock")
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            if take_lock(lock, _LOCK_WAIT_MS):
                remove_drafts(self._path)
        except OSError:
            pass  # Writing fails too, and says why.
        try:
            self.reload()
            edit(self.values)
            if self._writable:
                version = self._format.version_for(self.values)
                document = {"format": self._format.kind, "version": version, "values": self.values}
                write_document(self._path, document)
            self._unsaved = False
        except OSError as error:
            self._unsaved = True
            self._problems.cannot_write(self._path, error)
        finally:
            lock.unlock()
