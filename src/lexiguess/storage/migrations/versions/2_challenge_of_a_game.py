"""Which challenge a game was made from, who made that, and when a game was last saved."""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.add_column("games", sa.Column("challenge_token", sa.Text))
    op.add_column("games", sa.Column("own_challenge", sa.Boolean, nullable=False, server_default=sa.false()))
    op.add_column("games", sa.Column("saved", sa.DateTime(timezone=True)))
    op.add_column("challenges", sa.Column("player", sa.Text))
