"""The speech of SRT, WebVTT and SBV subtitles, without numbers, times, tags and noises."""

import html
from collections.abc import Iterator
from typing import NamedTuple

import regex

from levelwise.documents.han import has_han

_TIME = r"(?:\d{1,3}:)?\d{1,2}:\d\d(?:[.,]\d{1,3})?"
_TIMING = rf"^[ \t]*({_TIME})(?:[ \t]*-->[ \t]*|,(?=\d:))({_TIME}).*"
_OPENING = regex.compile(rf"(?m)\A\s*(?:WEBVTT\b|(?:\d+[ \t]*\n\s*)?{_TIMING})")
# A cue ends at a blank line, or where the next begins without one.
_CUE = regex.compile(rf"(?m){_TIMING}((?:\n(?!(?:\d+[ \t]*\n)?[ \t]*{_TIME}[ ,]+[-\d]).+)*)")
_NOT_SPEECH = regex.compile(
    r"<rt>[^<]*</rt>|</?[a-zA-Z\d][^<>]*>|\{\\[^{}]*\}|\[[^\[\]]*\]|(?m:^-? ?\([^()]*\))|[♪♫]"
)
_NEW_SPEAKER = regex.compile(r"\A(?:[-–—]\s*|>>\s*|\p{Lu}[\p{Lu} .]+:\s+)+")
_FINISHED = regex.compile(r"(?r)[.!?…。！？][\"'”’」]*\Z")
_PAUSE_SECONDS = 2


class _Line(NamedTuple):
    text: str
    follows_pause: bool


def has_cues(text: str) -> bool:
    return bool(_OPENING.match(text))


def speech(text: str) -> str:
    """A sentence runs on from cue to cue. A pause or another speaker starts a paragraph."""
    parts: list[str] = []
    for line in _lines(text):
        if not (words := _NEW_SPEAKER.sub("", line.text)):
            continue
        last = parts[-1] if parts else ""
        if words != line.text or (line.follows_pause and not words[0].islower()):
            joint = "\n\n"
        elif has_han(words[0]) and not last.isascii():
            # Chinese subtitles leave out the full stop.
            joint = "\n\n" if has_han(last[-1]) else ""
        else:
            joint = " "
            if last.endswith(("...", "…")) and words.startswith(("...", "…")):
                parts[-1], words = last.rstrip(".…"), words.lstrip(".… ")
        parts += [joint, words]
    return "".join(parts).strip()


def _lines(text: str) -> Iterator[_Line]:
    silent_since, last = 0.0, ""
    for start, end, body in _CUE.findall(text):
        lines = html.unescape(_NOT_SPEECH.sub("", body)).split("\n")
        for at, line in enumerate(filter(None, (" ".join(own.split()) for own in lines))):
            pause = 0 if at else _seconds(start) - silent_since
            # Automatic captions roll: each cue repeats the last line of the one before.
            if at or line != last or pause > 0.05 or _FINISHED.search(line):
                yield _Line(line, pause >= _PAUSE_SECONDS)
            last = line
        silent_since = _seconds(end)


def _seconds(time: str) -> float:
    parts = reversed(time.replace(",", ".").split(":"))
    return sum(float(part) * 60.0**place for place, part in enumerate(parts))
