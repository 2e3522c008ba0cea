"""The tables, and every statement that is run on them. Each statement is a transaction of its own."""

from collections.abc import Mapping
from dataclasses import fields
from datetime import UTC, date, datetime
from typing import Any

import sqlalchemy as sa
from sqlalchemy.exc import IntegrityError

from lexiguess.hosting.database import Database
from lexiguess.hosting.game import Game, Puzzle

metadata = sa.MetaData()


def _puzzle_columns() -> list[sa.Column[Any]]:
    return [
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("settings", sa.JSON, nullable=False),
        sa.Column("word_list", sa.Text, nullable=False),
        sa.Column("secret", sa.Text, nullable=False),
        sa.Column("created", sa.DateTime(timezone=True), nullable=False, default=lambda: datetime.now(UTC)),
    ]


challenges = sa.Table("challenges", metadata, *_puzzle_columns())
games = sa.Table(
    "games",
    metadata,
    *_puzzle_columns(),
    sa.Column("rows", sa.JSON, nullable=False),
    sa.Column("status", sa.Text, nullable=False),
    sa.Column("hints", sa.JSON, nullable=False),
    sa.Column("daily", sa.Date),
    sa.Column("challenge", sa.Boolean, nullable=False),
    sa.Column("player", sa.Text),
    sa.Column("revision", sa.Integer, nullable=False),
    sa.Index("games_by_player", "player", "created"),
)
daily_words = sa.Table(
    "daily_words",
    metadata,
    sa.Column("series", sa.Text, primary_key=True),
    sa.Column("day", sa.Date, primary_key=True),
    sa.Column("secret", sa.Text, nullable=False),
)

_GAMES = sa.select(*(games.c[field.name] for field in fields(Game)))
_GAME = _GAMES.where(games.c.id == sa.bindparam("game"))
_ADD_GAME = games.insert()
_SAVE_GAME = games.update().where(games.c.id == sa.bindparam("game"), games.c.revision == sa.bindparam("read"))
_CHANGING = ("secret", "rows", "status", "hints")


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database

    def add(self, game: Game) -> None:
        with self.database.connection() as connection:
            connection.execute(_ADD_GAME, vars(game))

    def load(self, game_id: str) -> Game | None:
        with self.database.connection() as connection:
            row = connection.execute(_GAME, {"game": game_id}).mappings().first()
        return _game(row) if row else None

    def save(self, game: Game) -> bool:
        """Save a changed game, unless someone else has saved it since it was loaded."""
        values = {name: getattr(game, name) for name in _CHANGING}
        values |= {"game": game.id, "read": game.revision, "revision": game.revision + 1}
        with self.database.connection() as connection:
            return connection.execute(_SAVE_GAME, values).rowcount == 1

    def games_of(self, player: str, kind: str) -> list[Game]:
        """Oldest first."""
        query = _GAMES.where(games.c.player == player, games.c.kind == kind).order_by(games.c.created)
        with self.database.connection() as connection:
            return [_game(row) for row in connection.execute(query).mappings()]

    def add_challenge(self, token: str, puzzle: Puzzle) -> None:
        with self.database.connection() as connection:
            connection.execute(challenges.insert(), {"id": token, **vars(puzzle)})

    def challenge(self, token: str) -> Puzzle | None:
        query = sa.select(*(challenges.c[field.name] for field in fields(Puzzle))).where(challenges.c.id == token)
        with self.database.connection() as connection:
            row = connection.execute(query).mappings().first()
        return Puzzle(**row) if row else None

    def daily_words(self, series: str, since: date) -> dict[date, str]:
        columns = daily_words.c
        query = sa.select(columns.day, columns.secret).where(columns.series == series, columns.day >= since)
        with self.database.connection() as connection:
            return {row.day: row.secret for row in connection.execute(query)}

    def add_daily_word(self, series: str, day: date, secret: str) -> bool:
        """Make this the day's word, unless the day has one."""
        with self.database.connection() as connection:
            try:
                connection.execute(daily_words.insert(), {"series": series, "day": day, "secret": secret})
            except IntegrityError:
                return False
            return True


def _game(row: Mapping[Any, Any]) -> Game:
    return Game(**{**row, "rows": tuple(row["rows"]), "hints": tuple(row["hints"])})
