"""The sizes past which input is refused."""

MAX_MESSAGE_CHARACTERS = 8_000
MAX_BODY_BYTES = 1024 * 1024
MAX_NESTING = 64
# An Apple Health export.xml reaches 3 GB.
DEFAULT_MAX_UPLOAD_MB = 4_096
# A lab report or a letter, which is read in memory.
MAX_REPORT_MB = 50

MEGABYTE = 1024 * 1024
DEFAULT_RATE_LIMIT = 30
# Several of the largest exports, since each import keeps its file.
DEFAULT_STORAGE_MB = 20_480
DEFAULT_DAILY_TOKENS = 2_000_000
DEFAULT_MONTHLY_TOKENS = 100_000_000

# NATS closes a connection for good on a message over 1 MiB.
MAX_BUS_MESSAGE_BYTES = 900_000
MAX_TOOL_RESULT_BYTES = 200_000

# More than a model gets, since `builtin` sifts near misses for itself.
MAX_RECALLED_FOR_RULES = 30
