"""The sizes an event may reach. docs/files.md states them."""

MAX_PLAYERS = 5_000
MAX_SHEETS = 50_000
MAX_GAMES = 20
MAX_GROUPS = 50
MAX_TEAMS = 2_500
MAX_ROUNDS = 50
MAX_NAME = 200
MAX_LABEL = 60
MAX_SHEET_NUMBER = 20
MAX_NOTE = 2_000
MAX_COLUMNS = 12  # people on one sheet, with those who join or leave
MAX_SCORE = 99_999
