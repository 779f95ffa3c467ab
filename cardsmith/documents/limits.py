"""Limits on users' files: far above real use, and low enough that reading is always quick."""

MAX_FILE_BYTES = 1_000_000
MAX_NESTING = 50
MAX_VALUES = 100_000  # counted with every alias expanded
MAX_RULESET_CHAIN = 20
FORMAT = 1
