"""What stands around a sentence and is not the model's to change: a speaker, half a quotation.

The model is shown a whole sentence with its quotation marks paired. Its reply gets the frame back.
"""

from typing import NamedTuple

import regex

_PAIRS = {"“": "”", "‘": "’", "「": "」", "『": "』", '"': '"', "'": "'"}
_OPENER_OF = {closer: opener for opener, closer in _PAIRS.items()}
_STOPS = ".!?…。！？"
# An apostrophe stands inside a word or after a plural. Either way no single mark is open.
_MARK = regex.compile(r"""[“”‘「」『』"]|(?<![\p{L}\p{N}])'(?=\p{L})|['’](?![\p{L}\p{N}])""")
_SPEAKER = regex.compile(r"\p{Lu}[\w.'’-]*(?: \p{Lu}[\w.'’-]*){0,2}: +|\p{Han}{1,4}：(?![“「『])")
_LEAD_IN = regex.compile(r'[^“”"]{1,60}: (?=[“"])|[^“”「」]{1,20}：(?=[“「])')
# `“It sank,” he said.`, whose quotation may have begun earlier.
_SPOKEN = regex.compile(r'([“"]?)([^“”"]*\w)([,，?!？！]|(?=[”"],))([”"][^“”"]{4,})')
_ENDING = regex.compile(rf"""(?r)([{_STOPS}:;,：；，]*)["'”’」』)）]*\Z""")
_STRAIGHT = str.maketrans("“”‘’", "\"\"''")


class Frame(NamedTuple):
    before: str
    """Who speaks, and the opening mark of a quotation that is all the rest of the sentence."""
    after: str
    """Its closing mark, and who said it."""
    opened: str
    """The marks that were added before the sentence, since its quotation began earlier."""
    closed: str
    """Those that were added after it."""
    ending: str | None
    """What it has in place of a full stop, if it leads into a list or into who said it."""
    is_curly: bool

    @property
    def is_quoted(self) -> bool:
        return self.before[-1:] in _PAIRS or self.after[:1] in _OPENER_OF

    def around(self, reply: str) -> str | None:
        """None if the reply's quotation marks would no longer pair with the text's."""
        line = _curled(reply) if self.is_curly else reply.translate(_STRAIGHT)
        is_alike = line.startswith(self.opened) and line.endswith(self.closed)
        if not is_alike or has_open_quotation(line):
            return None
        line = line.removeprefix(self.opened).removesuffix(self.closed)
        if self.ending is not None:
            line = line.rstrip(_STOPS + self.ending) + self.ending
        return self.before + line + self.after


def unframed(sentence: str, text: str, *, opens_paragraph: bool) -> tuple[str, Frame]:
    """A sentence that has no quotation marks or apostrophes gets its text's kind."""
    found = (opens_paragraph and _SPEAKER.match(sentence)) or _LEAD_IN.match(sentence)
    before, after = found[0] if found and found.end() < len(sentence) else "", ""
    line = sentence.removeprefix(before)
    sample = line if regex.search("[“”‘’\"']", line) else text
    is_curly = '"' not in sample and "'" not in sample
    if spoken := _SPOKEN.fullmatch(line):
        opener, words, mark, rest = spoken.groups()
        stop = {",": ".", "，": "。", "": "."}.get(mark)
        frame = Frame(before + opener, rest, "", "", mark if stop else None, is_curly)
        return words + (stop or mark), frame
    opened, closed = _unpaired(line)
    line = opened + line + closed
    # Left to itself, the model turns such speech into the text's own words.
    if _PAIRS.get(line[:1]) == line[-1:] and line[1:-1] and not has_open_quotation(line[1:-1]):
        before, after = before + line[0] * (not opened), line[-1] * (not closed)
        line, opened, closed = line[1:-1], opened[1:], closed[:-1]
    last = _ENDING.search(line)
    ending = None if set(last[1]) & set(_STOPS) or last[0] != last[1] else str(last[1])
    return line, Frame(before, after, opened, closed, ending, is_curly)


def is_finished(line: str) -> bool:
    return bool(set(_ENDING.search(line)[1]) & set(_STOPS))


def has_open_quotation(line: str) -> bool:
    return any(_unpaired(line))


def _unpaired(line: str) -> tuple[str, str]:
    """The marks that would pair it: those to put before it, and those to put after."""
    missing, still_open = "", list[str]()
    for found in _MARK.finditer(line):
        mark, before = found[0], line[found.start() - 1 : found.start()]
        if still_open and mark == _PAIRS[still_open[-1]]:
            still_open.pop()
        elif mark in _PAIRS and not (mark in _OPENER_OF and _ends_a_word(line, found.start())):
            still_open.append(mark)
        elif mark not in "'’" or not before.isalnum():
            missing = _OPENER_OF[mark] + missing
    return missing, "".join(_PAIRS[mark] for mark in reversed(still_open))


def _ends_a_word(line: str, at: int) -> bool:
    return bool(line[at - 1 : at].strip()) and not line[at + 1 : at + 2].isalnum()


def _curled(line: str) -> str:
    line = regex.sub(r'"([^"]*)"', r"“\1”", line)
    return str(regex.sub(r"(?<![^\s“(])'(?=\p{L})", "‘", line).replace("'", "’"))
