"""Settings hold the rules of their letters, and the digest of the word list goes.

Without that column, a server of an earlier release that is still running can add no more games of the old kind.
"""

import sqlalchemy as sa
from alembic import op

from lexiguess.storage.old_settings import upgraded_settings

revision = "3"
down_revision = "2"

_BATCH = 1_000


def upgrade() -> None:
    for name in ("games", "challenges"):
        _upgrade_settings(name)
        with op.batch_alter_table(name) as table:
            table.drop_column("word_list")


def _upgrade_settings(name: str) -> None:
    table = sa.table(name, sa.column("id"), sa.column("kind"), sa.column("settings", sa.JSON), sa.column("word_list"))
    read, write = sa.select(table).order_by(table.c.id), table.update().where(table.c.id == sa.bindparam("row"))
    connection, last = op.get_bind(), ""
    while rows := connection.execute(read.where(table.c.id > last).limit(_BATCH)).all():
        values = [{"row": row.id, "settings": upgraded_settings(row.kind, row.settings, row.word_list)} for row in rows]
        connection.execute(write, values)
        last = rows[-1].id
