"""The table as a pure function: seats, commands, views and undo. The hub uses only these names."""

from layon.rules.audience import Audience, Versions
from layon.rules.draft import News, Parts
from layon.rules.question import Question
from layon.rules.wire import NewsItem, declared
from layon.table.answers import awaited_with
from layon.table.backup import back_up, restore
from layon.table.character_view import likeness_seen
from layon.table.codec import Part, decode_news, decode_part, encode_news, encode_part, open_parts
from layon.table.counting import due_at
from layon.table.deciding import Change, call_counts, decide, found, hang, join, sitter_for
from layon.table.door import CODE_LETTERS, WrongCode
from layon.table.edition_view import EDITION_CHOICES
from layon.table.focus import Focus, focus_of
from layon.table.kinds import ODDS_ROUTES
from layon.table.portraits import Likeness, NewPortrait
from layon.table.reach import reshapes, touched
from layon.table.records import Chronicler, RecordLine, night_told_by
from layon.table.roster import LONG_COMMANDS, roster_sheets
from layon.table.seat import TV_PREFIX
from layon.table.tokens import narrator_tokens, seat_of, table_of, with_tokens
from layon.table.views import audiences, in_recap, is_minor, is_question, sections, table_name

# Collected last, once every module that declares any is loaded. Two of one name stop the import.
QUESTIONS = declared(Question)
NEWS = declared(NewsItem)

__all__ = [
    "CODE_LETTERS",
    "EDITION_CHOICES",
    "LONG_COMMANDS",
    "NEWS",
    "ODDS_ROUTES",
    "QUESTIONS",
    "TV_PREFIX",
    "Audience",
    "Change",
    "Chronicler",
    "Focus",
    "Likeness",
    "NewPortrait",
    "News",
    "Part",
    "Parts",
    "RecordLine",
    "Versions",
    "WrongCode",
    "audiences",
    "awaited_with",
    "back_up",
    "call_counts",
    "decide",
    "decode_news",
    "decode_part",
    "due_at",
    "encode_news",
    "encode_part",
    "focus_of",
    "found",
    "hang",
    "in_recap",
    "is_minor",
    "is_question",
    "join",
    "likeness_seen",
    "narrator_tokens",
    "night_told_by",
    "open_parts",
    "reshapes",
    "restore",
    "roster_sheets",
    "seat_of",
    "sections",
    "sitter_for",
    "table_name",
    "table_of",
    "touched",
    "with_tokens",
]
