"""A model may have thresholds for tumours. One that was recorded earlier has none."""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.add_column("casebook_models", sa.Column("tumor_thresholds", sa.Text, nullable=False, server_default="{}"))
