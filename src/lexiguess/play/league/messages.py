"""The messages in a chat's export, or in text that was copied from a chat."""

import json
import re
from collections.abc import Iterator
from itertools import chain
from typing import Any

from lexiguess._base import caps
from lexiguess._base.messages import number, tr
from lexiguess.errors import InputError
from lexiguess.play.league.files import json_start
from lexiguess.play.names import DIRECTION_MARKS

Message = tuple[str, str, str, str]
"""The sender's account if it is known, their name, the date as it is written, and the text."""

_SAMPLE = 20_000  # characters that show how a text's messages begin
_INVISIBLE = re.compile(f"[{DIRECTION_MARKS}\ufeff]")

# A locale puts words of its own around the time: "klo 15.04", "3:04 p. m.", "下午3:04", "15 h 04", "г., 15:04 ч.".
_TIME = r"\d\d?(?:[:.]|\sh\s)\d\d(?:[:.]\d\d)?"
_WORDS = r"[^\d\n\[\]]{1,16}?"
_AFTER = r"[^\d\n\[\]:]{0,16}?"
_DATE = r"(?P<date>\d{1,4}[-/.] ?(?:\d\d?|[A-Za-z]{3})[-/.] ?\d{1,4})"
_DATE_FIRST = f"{_DATE}{_WORDS}{_TIME}{_AFTER}"
_TIME_FIRST = rf"{_TIME}{_WORDS}{_DATE}\.?"
_NO_YEAR = rf"(?P<date>\d\d?[-/.]\d\d?){_WORDS}{_TIME}{_AFTER}"
_NAME = r"(?P<name>[^\n]{1,100}?)"
_SENDER = rf"(?:{_NAME}:(?=\s))?"  # a notice from the app has none
_HEADERS = [
    re.compile(rf"\n{header}")
    for header in (
        rf"{_DATE_FIRST}(?:\s[-\u2013]|:)\s{_SENDER}",  # WhatsApp on Android, and on iOS until 2018
        rf"{_TIME_FIRST}\s[-\u2013]\s{_SENDER}",
        rf"\[{_DATE_FIRST}\] (?P<name>[^\n:]{{1,100}}?)(?: \(pinned\))? *(?=\n)",  # DiscordChatExporter
        rf"\[{_DATE_FIRST}\]\s{_NAME}:(?=\s)",  # WhatsApp on iOS
        rf"\[{_TIME_FIRST}\]\s{_NAME}:(?=\s)",  # copied from WhatsApp on a computer
        rf"\[{_NO_YEAR}\]\s{_NAME}:(?=\s)",  # and on a phone
        rf"{_NAME}, \[{_DATE_FIRST}\]:?(?=\n)",  # copied from Telegram
        rf"{_NAME} — (?:{_DATE}{_WORDS}|{_WORDS})?{_TIME}{_AFTER}(?=\n)",  # and from Discord
    )
]
# Without any of those, a message starts at a line that may be a title, with or without "Ana: " before it.
_BARE = re.compile(
    r"\n(?:(?P<name>[^\n:]{1,40}):\s{1,4})?(?P<date>)(?=.*\d)(?=.*[^\W\d])(?!.*(?:[⬛⬜🟨🟩🟦🟧]|_square:|://))"
)
_FORWARDED = "Forwarded|Reenviado|Encaminhad[ao]|Redirecționat|Weitergeleitet|Transféré|Doorgestuurd"
_OTHERS_FROM_HERE = re.compile(rf"\n\s?(?:>>> |\[?(?:{_FORWARDED})(?:\]| from|\n)|\{{Forwarded Message\}})")
_MAY_HAVE_QUOTE = re.compile(rf"[>{{\[]| - |\n\s?(?:{_FORWARDED})")
_QUOTED_LINE = re.compile(r"\n ?>.*")
_DISCORD_EXTRAS = re.compile(r"\n\{(?:Attachments|Embed|Stickers|Reactions)\}\n")
_MESSAGE_LIST = re.compile(r'"messages"\s*:\s*\[|^\s*\[')
_BETWEEN = re.compile(r"[\s,]*")


def messages(pieces: Iterator[str]) -> Iterator[Message]:
    start = next(pieces, "").lstrip("\ufeff")
    if (at := json_start(start)) is not None:
        return filter(None, map(_from_json, _listed(start[at:], pieces)))
    if re.match(r'\s*(?:<!doctype html|<html|"?AuthorID"?,)', start, re.IGNORECASE):
        raise InputError("bad_chat", tr("This export is HTML or CSV. Export the chat again, and choose JSON."))
    if "\0" in start:
        raise not_a_chat()
    return _from_text(start, pieces)


def own_and_quoted(text: str) -> tuple[str, str]:
    """What the sender wrote, and what they quoted, forwarded or copied with its header from another chat."""
    text = "\n" + _INVISIBLE.sub("", text).lstrip()
    if not _MAY_HAVE_QUOTE.search(text):
        return text, ""
    if "{" in text:
        text = _DISCORD_EXTRAS.split(text, maxsplit=1)[0]
    patterns = [_OTHERS_FROM_HERE, *(_HEADERS if "[" in text or " - " in text else ())]
    end = min((found.start() for pattern in patterns if (found := pattern.search(text))), default=len(text))
    own, quoted = text[:end], text[end:]
    return (_QUOTED_LINE.sub("\n", own), "".join(_QUOTED_LINE.findall(own)) + quoted) if ">" in own else (own, quoted)


def not_a_chat() -> InputError:
    return InputError("bad_chat", tr("That is not a chat's export from WhatsApp, Telegram or Discord."))


def _from_text(start: str, pieces: Iterator[str]) -> Iterator[Message]:
    """A file has one kind of header. Any other is in a message's text."""
    sample = "\n" + _INVISIBLE.sub("", start[:_SAMPLE])
    header = max(_HEADERS, key=lambda header: len(header.findall(sample)))
    header = header if header.search(sample) else _BARE
    name_at, date_at = header.groupindex["name"], header.groupindex["date"]
    name, date, rest = None if header is not _BARE else "", "", "\n"
    for piece in chain([start], pieces, [""]):
        text = rest + _INVISIBLE.sub("", piece)
        # The last lines wait for the next piece, since a header may be cut in two.
        whole = len(text) - _SAMPLE if piece else len(text)
        end = 0
        for found in header.finditer(text if piece else text + "\n"):
            if found.start() >= whole:
                break
            if name is not None and (name or text[end : found.start()].strip()):
                yield "", name, date, text[end : found.start()]
            name, date, end = found[name_at] or ("" if header is _BARE else None), found[date_at] or "", found.end()
        rest = _bounded(text[end:])
    if name is not None and (name or rest.strip()):
        yield "", name, date, rest


def _listed(start: str, pieces: Iterator[str]) -> Iterator[Any]:
    """The items of the list of messages, one at a time: parsed whole, Discord's JSON would take gigabytes."""
    if not (found := _MESSAGE_LIST.search(start)) or re.search(r'"(?:chats|personal_information)"\s*:\s*\{', start):
        is_account = '"about"' in start[:100]
        several = tr("This export has a whole account. In the chat's own menu, choose Export chat history.")
        raise InputError("bad_chat", several) if is_account else not_a_chat()
    decode, text, at = json.JSONDecoder(strict=False).raw_decode, start, found.end()
    while True:
        at = between.end() if (between := _BETWEEN.match(text, at)) else at
        if text.startswith("]", at):
            return
        try:
            item, at = decode(text, at)
        except (ValueError, RecursionError):
            if not (piece := next(pieces, "")) or len(text) - at > caps.CHAT_MESSAGE_CHARACTERS:
                raise InputError(
                    "bad_chat", tr("The export's JSON is damaged or cut short. Export it again.")
                ) from None
            text, at = text[at:] + piece, 0
        else:
            yield item


def _from_json(item: Any) -> Message | None:
    """None for a notice from the app, or a bot's message."""
    try:
        return _from_discord(item) if isinstance(item.get("author"), dict) else _from_telegram(item)
    except (LookupError, TypeError, AttributeError):
        raise not_a_chat() from None


def _from_discord(item: dict[str, Any]) -> Message | None:
    author, text = item["author"], str(item.get("content") or "")
    if author.get("isBot") or author.get("bot"):
        return None
    if forwarded := item.get("forwardedMessage"):
        text += f"\n>>> {forwarded.get('content')}"
    name = author.get("nickname") or author.get("name") or author.get("username")
    return str(author.get("id") or ""), str(name or ""), str(item.get("timestamp"))[:10], text


def _from_telegram(item: dict[str, Any]) -> Message | None:
    if item.get("type") == "service":
        return None
    name, text = item.get("from"), item.get("text") or item.get("text_entities") or ""
    if not isinstance(text, str):
        text = "".join(map(_telegram_part, text))
    if "forwarded_from" in item and not (name and item["forwarded_from"] == name):
        text = f">>> {text}"
    return str(item.get("from_id") or ""), str(name or ""), str(item.get("date"))[:10], text


def _telegram_part(part: Any) -> str:
    """Links, numbers, spoilers and the like are objects among the plain text."""
    if isinstance(part, str):
        return part
    text: str = part["text"]
    return f"\n{text}".replace("\n", "\n> ") + "\n" if part.get("type") == "blockquote" else text


def _bounded(text: str) -> str:
    if len(text) > caps.CHAT_MESSAGE_CHARACTERS:
        message = tr("A message is longer than {limit} characters.", limit=number(caps.CHAT_MESSAGE_CHARACTERS))
        raise InputError("bad_chat", f"{not_a_chat().message} {message}")
    return text
