"""A database that is opened when first needed, migrated, and opened again after it has been away."""

import logging
import math
import os
import threading
import time
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Self

from sqlalchemy import Connection, Executable, inspect, text
from sqlalchemy.exc import OperationalError, SQLAlchemyError

from lexiguess._base.messages import tr
from lexiguess.errors import InputError, UnavailableError
from lexiguess.storage.connections import POSTGRESQL_CONNECTIONS, database_url, engine_for, is_hopeless, sqlite_file
from lexiguess.storage.group_commit import GroupCommit

REVISIONS = ("1", "2", "3")
"""Every revision in migrations/versions, oldest first. With the list here, a usual start need not load Alembic."""

_MIGRATION_LOCK = int.from_bytes(b"lexigues")
_SMALLEST_SQLITE_FILE = 512
_LARGEST_GROUP = 100
_SERVERLESS_VARIABLES = ("VERCEL", "AWS_LAMBDA_FUNCTION_NAME")
_FULL_DISK_CODES = ("SQLITE_FULL", "SQLITE_IOERR_WRITE", "53100")  # the second is a quota's, the third PostgreSQL's
_FULL_DISK_SECONDS = 60
"""A full disk takes some writes and refuses others, so it counts as full until none has failed for this long."""

Write = tuple[Executable, Mapping[str, Any]]
"""A statement that changes at most one row, and its values."""

log = logging.getLogger("lexiguess.database")


class Database:
    """Lends connections. Whatever goes wrong comes out as an `UnavailableError` that holds none of the data."""

    def __init__(self, address: str | None = None) -> None:
        url = database_url(address)
        self.file = sqlite_file(url)
        self.engine = engine_for(url)
        self._is_default = not address
        self._is_sqlite = url.drivername == "sqlite"
        self.in_memory = self._is_sqlite and not self.file
        self._opening = threading.Lock()
        self._open = False
        self._fault: str | None = None
        self._reason = ""
        self._logged: str | None = None
        self._refuses = False
        """It has answered with an error. One that is full or read-only opens well, so only a write shows it back."""
        self._full_until = -math.inf
        # PostgreSQL groups commits by itself, and each of its connections takes one write at a time.
        threads, largest = (1, _LARGEST_GROUP) if self._is_sqlite else (POSTGRESQL_CONNECTIONS, 1)
        self._writes = GroupCommit(self._commit, threads, largest)

    @contextmanager
    def connection(self) -> Iterator[Connection]:
        try:
            if not self._open:
                self._open_once()
            with self.engine.connect() as connection:
                yield connection
        except (SQLAlchemyError, OSError) as error:
            self._refuses = _code(error) is not None
            if _code(error) in _FULL_DISK_CODES:  # it stays open, since games can still be read
                self._full_until = time.monotonic() + _FULL_DISK_SECONDS
                self._log_fault("database_unavailable", _reason(error))
                raise unavailable("database_unavailable") from None
            raise self._failed(self._fault_of(error), _reason(error)) from None

    def write(self, statement: Executable, values: Mapping[str, Any]) -> int:
        """The number of rows changed, once the change would survive a power cut."""
        try:
            return self.submit(statement, values).result()
        except UnavailableError as error:
            raise unavailable(error.code) from None  # in this thread's language

    def submit(self, statement: Executable, values: Mapping[str, Any]) -> Future[int]:
        """As `write`, for a caller that must not wait."""
        return self._writes.submit((statement, values))

    def opened(self) -> Self:
        """Open it now, to learn early of any fault. One that no wait can mend is an `InputError`."""
        try:
            with self.connection():
                return self
        except UnavailableError:
            if self._is_default or not is_hopeless(self.engine.url):
                raise
        raise InputError("bad_database", tr("The database's address cannot work: {reason}", reason=self._reason))

    def close(self) -> None:
        """A SQLite file then holds every game by itself, even if another program still has it open."""
        if self._open and self.file:
            with suppress(SQLAlchemyError), self.engine.connect() as connection:
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")
        self._open = False
        self.engine.dispose()

    def _commit(self, writes: Sequence[Write]) -> list[int]:
        """All or none: a connection that goes back to the pool is rolled back."""
        with self.connection() as connection:
            counts = _together(connection, writes) if len(writes) > 1 else _one_by_one(connection, writes)
        if 0 not in counts and time.monotonic() > self._full_until:
            self._log_back()
        return counts

    def _open_once(self) -> None:
        # While the database is down, one request waits for it and the rest fail fast: threads stay free for others.
        while not self._opening.acquire(timeout=0.1):
            if self._fault:
                raise unavailable(self._fault)
        try:
            if not self._open:
                self._prepare()
                self._open, self._fault = True, None
                if not self._refuses:
                    self._log_back()
        finally:
            self._opening.release()

    def _prepare(self) -> None:
        if self.file and any(name in os.environ for name in _SERVERLESS_VARIABLES):
            raise self._failed("database_needed", "this host's disk does not last")
        if self.file:
            self.engine.dispose()  # the file may have been replaced
            self.file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            if self.file.is_file() and 0 < self.file.stat().st_size < _SMALLEST_SQLITE_FILE:
                raise self._failed("database_corrupt", "too short")  # SQLite would take one byte for an empty file
        with self.engine.connect() as connection:
            if self._is_sqlite and connection.exec_driver_sql("PRAGMA quick_check(1)").scalar() != "ok":
                raise self._failed("database_corrupt", "the integrity check failed")
            self._migrate(connection)
            if self._is_sqlite:
                with suppress(OperationalError):  # another server is setting it, for both of us
                    connection.exec_driver_sql("PRAGMA journal_mode = WAL")
                connection.exec_driver_sql("PRAGMA synchronous = FULL")
                connection.exec_driver_sql("PRAGMA fullfsync = ON")  # macOS's plain fsync stops at the disk's own cache

    def _migrate(self, connection: Connection) -> None:
        """Read the revision and move on from it under one lock, since another server may be starting too."""
        connection.exec_driver_sql("BEGIN IMMEDIATE" if self._is_sqlite else "BEGIN")
        try:
            if not self._is_sqlite:
                connection.execute(text("SELECT pg_advisory_xact_lock(:lock)"), {"lock": _MIGRATION_LOCK})
            revision = _revision(connection)
            if revision not in (None, *REVISIONS):
                raise self._failed("database_newer", f"its revision is {revision!r}")
            if revision != REVISIONS[-1]:
                try:
                    _upgrade(connection)
                except (LookupError, TypeError, ValueError):
                    raise self._failed("database_corrupt", "a game's settings cannot be upgraded") from None
            connection.exec_driver_sql("COMMIT")
        except BaseException:
            connection.invalidate()  # closing rolls back
            raise

    def _fault_of(self, error: Exception) -> str:
        name = _code(error) or ""
        if name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
            return "database_corrupt"
        unwritable = isinstance(error, OSError) or name.startswith(("SQLITE_CANTOPEN", "SQLITE_READONLY"))
        return "database_needed" if unwritable and self._is_default else "database_unavailable"

    def _failed(self, fault: str, reason: str) -> UnavailableError:
        self._log_fault(fault, reason)
        self._open, self._fault, self._reason = False, fault, reason
        return unavailable(fault)

    def _log_fault(self, fault: str, reason: str) -> None:
        """Once, until the database is back."""
        if fault != self._logged:
            self._logged = fault
            where = self.file or self.engine.url.set(query={}).render_as_string(hide_password=True)
            log.warning("Cannot use the database %s: %s", where, reason)

    def _log_back(self) -> None:
        if self._logged:
            self._logged = None
            log.warning("The database is back.")


def _one_by_one(connection: Connection, writes: Sequence[Write]) -> list[int]:
    return [connection.execute(statement, values).rowcount for statement, values in writes]


def _together(connection: Connection, writes: Sequence[Write]) -> list[int]:
    """As `_one_by_one`, in one transaction of SQLite's.

    A statement is cheaper run once for all its rows. That gives only the total of rows changed, which nearly always
    shows that each write changed its one row. If not, we start again.
    """
    rows = defaultdict(list)
    for statement, values in writes:
        rows[statement].append(values)
    connection.exec_driver_sql("BEGIN IMMEDIATE")
    counts = [1] * len(writes)
    if sum(connection.execute(statement, each).rowcount for statement, each in rows.items()) != len(writes):
        connection.exec_driver_sql("ROLLBACK")
        connection.exec_driver_sql("BEGIN IMMEDIATE")
        counts = _one_by_one(connection, writes)
    connection.exec_driver_sql("COMMIT")
    return counts


def _code(error: Exception) -> str | None:
    """The database's own name for the error. There is none if it did not answer."""
    cause = getattr(error, "orig", None)
    return getattr(cause, "sqlite_errorname", None) or getattr(cause, "sqlstate", None)


def _revision(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    return connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()


def _upgrade(connection: Connection) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    with _ALEMBIC:
        command.upgrade(config, "head")


_ALEMBIC = threading.Lock()
"""Alembic keeps the running migration in module globals."""


def _reason(error: Exception) -> str:
    """The driver's first line. The lines after it can quote a row, secret and all."""
    return str(getattr(error, "orig", None) or error).partition("\n")[0]


def unavailable(fault: str) -> UnavailableError:
    messages = {
        "database_unavailable": tr("Saved games are out of reach for now. Nothing is lost; try again in a moment."),
        "database_needed": tr(
            "This host has no lasting disk, so games need PostgreSQL. Set LEXIGUESS_DATABASE to its URL."
        ),
        "database_corrupt": tr(
            "The database of games is damaged, and was left as it is. Restore it, or choose another with --database."
        ),
        "database_newer": tr(
            "The database of games is from a newer lexiguess or another program, and was left as it is. "
            "Upgrade lexiguess, or choose another with --database."
        ),
    }
    return UnavailableError(fault, messages[fault])
