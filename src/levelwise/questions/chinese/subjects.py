"""Who or what a Chinese clause is about, where it has a pronoun for that, or nothing."""

from typing import NamedTuple

import regex

from levelwise.languages.levels import rank_of
from levelwise.languages.splitting.tokens import Tagged
from levelwise.languages.text import Text
from levelwise.questions.chinese.phrases import (
    MEN,
    WOMEN,
    Words,
    is_individual,
    is_noun_phrase,
    is_person,
    is_unclear,
    line_of,
    whole_words,
)

_LONGEST, _REACH = 16, 1000  # in characters
_HARDEST_PLAIN_WORD = "HSK6"
_OPENING = regex.compile(
    r"""(?x) (《[^》]+》) | ([\p{Han}·A-Za-z\d]{2,16}?)
    (?: ，?[（(] | ，(?:[又亦也简俗旧]|原名|位于|是|字|由) | 是 | 为(?!了) | 位于 )"""
)
_THE_TOPIC = regex.compile(r"它们?|[该本]\p{Han}|此[\p{Han}--[时后外前次]]", regex.V1)
_THING = regex.compile(r"[》”」省市县区镇村岛山河湖海州洲城国港湾美A-Za-z\d]$")
_ATTRIBUTE = regex.compile(
    "(?:总|建筑|占地)?面积|总?人口|[全总身体片]长|身高|体重|海拔|总部|产品|校训|前身|首都|首府"
)
# After these, the next clause may be about their object.
_HANDS_OVER = regex.compile(
    r"[有让使请叫令说]|认为|觉得|发现|看到|看见|希望|建议|要求|导致|造成|任命"
)
# What an entry says of its topic without naming it again.
_DESCRIBES = regex.compile(
    r"""(?x) (?:主要|广泛|大?多|一般|通常|现|原|曾|[又亦也]被?|被|正式)*
    (?: 位于 | 坐落 | 分布 | 栖息 | 生[活长于] | [产藏]于 | 起源 | 流经 | 隶属
      | [称名][为作]? | [简俗]称 | 誉为 | [更改]名
      | 由.{2,14}(?:执导|主演|主持|主办|创[立办建作]|设计|研制|开发|组成)
      | 以.{2,12}(?:为食|闻名|著称)
      | (?:成立|创[立办建刊]|始?建|[兴修]建)于 | 可?用[作于来] | 共[有设分] | 已?经?有.+历史
      | (?:[于在][\d年月日]+)?(?:在\p{Han}{2,6})?(?:正式|对外)*
        (?:成立|建成|落成|完工|动工|启用|通车|开[放幕业播]|上映|首[映播]|举行|发[行售]|出版)$ )"""
)
# jieba takes these for nouns, or the start of one.
_NO_SUBJECT = regex.compile(
    r"[在经如于从自又由据因随当对后最]|.*(?:[中上下里内前后时文语年]|期间)$"
)


class _Mention(NamedTuple):
    name: str
    is_subject: bool


class Subjects:
    """It is told of each clause in turn. Where it is not certain, it gives no name."""

    def __init__(self, source: Text) -> None:
        self._source, topic = source, _topic_of(source)
        self._topic, self._is_about_a_person = line_of(topic), is_person(topic)
        self.names = [self._topic, *self._topic.split("·")[1:][-1:]] if topic else []
        """Of the text's topic: its whole name, and a foreign surname."""
        self._mentions: list[_Mention] = []
        self._actors = {*self.names} if self._is_about_a_person else set()
        self._is_on_topic = False
        self._carried = ""

    def start_sentence(self) -> None:
        self._carried = self._topic if self._is_on_topic else ""

    def name(self, written: Words, predicate: Words) -> str:
        """Of the next clause's subject."""
        if _ATTRIBUTE.fullmatch(line := line_of(written)):
            is_its_own = self._is_on_topic and self._carried in self.names
            return f"{self._topic}的{line}" if is_its_own else ""
        if not written and not self.acts(self._carried):
            return self._carried if _DESCRIBES.match(line_of(predicate)) else ""
        name = self._resolved(written) if written else self._carried
        if is_individual(written) or (name and any(own.tag == "nr" for own in written)):
            self._is_on_topic = name.startswith(tuple(self.names))
        if name and _is_an_actor(written) and (name not in self.names or line in ("他", "她")):
            self._actors.add(name)
        is_handed_over = _HANDS_OVER.search(line_of(own for own in predicate if own.tag != "nr"))
        is_kept = name in self.names or not (
            is_handed_over or ("的" in name and not self.acts(name))
        )
        self._carried = name if is_kept else ""
        self._note(name, written, predicate)
        return name

    def acts(self, name: str) -> bool:
        """It is someone, and not something. Only then may any clause leave it out."""
        return name in self._actors

    def person(self, pronoun: str) -> str:
        """The last one of that sex to be named, if that was as a subject or there is no other."""
        if self._is_about_a_person and self._is_on_topic and self._carried in self.names:
            return self._carried
        other_sex = tuple(WOMEN if pronoun == "他" else MEN)
        fitting = [own for own in self._mentions if not own.name.endswith(other_sex)]
        is_sure = fitting and (fitting[-1].is_subject or len({own.name for own in fitting}) == 1)
        return fitting[-1].name if is_sure else ""

    def _note(self, name: str, written: Words, predicate: Words) -> None:
        is_pronoun = line_of(written) in ("他", "她")
        objects = [self.person(own.form) for own in predicate if own.form in ("他", "她")]
        objects += [own.form for own in predicate if is_individual([own])]
        is_one = is_person(written) and not regex.search("父母|家人|[和跟与]", name)
        if is_pronoun or is_one or name == self._topic != "":
            self._mentions.append(_Mention(name, is_subject=True))
        elif written and is_individual(written[:1]):
            self._mentions.append(_Mention(written[0].form, is_subject=True))
        self._mentions += [_Mention(own, is_subject=False) for own in objects if own != name]

    def _resolved(self, written: Words) -> str:
        line, rest = line_of(written), line_of(written[1:])
        if written[0].form in ("他", "她") and rest[:1] in ("", "的"):
            person = self.person(written[0].form)
            return person + rest if person and not is_unclear(written[1:]) else ""
        if _THE_TOPIC.fullmatch(line):
            return self._topic if self._is_on_topic and not self._is_about_a_person else ""
        if line in (*self.names, "我", "我们", "人们", "大家"):
            return line
        if self.acts(written[0].form) and rest and rest[0] not in "的和与跟及们":
            # What follows the name is a verb that jieba took for a noun.
            return ""
        is_whole = is_noun_phrase(written) and not is_unclear(written) and 1 < len(line) <= _LONGEST
        return line if is_whole and self._is_familiar(written) else ""

    def _is_familiar(self, written: Words) -> bool:
        """Any other run of nouns is too often a part of something that jieba has cut wrongly."""
        line, source, at = line_of(written), self._source, written[0].start
        if written[-1].tag != "nr" and _NO_SUBJECT.match(line):
            return False
        nearby = source.language.plain(source.string[max(at - _REACH, 0) : at + _REACH])
        levels = [source.vocabulary.grade(own.form).level for own in written if own.tag != "nr"]
        is_plain = bool(levels) and max(map(rank_of, levels)) <= rank_of(_HARDEST_PLAIN_WORD)
        recurs = nearby.count(line) > (1 if len(line) > 2 or not self._topic else 3)
        return is_person(written) or recurs or (is_plain and (len(line) > 2 or "人" in line))


def _is_an_actor(written: Words) -> bool:
    """A lone name that is no place's is taken for a person's."""
    line = line_of(written)
    is_a_name = len(written) == 1 and written[0].tag == "nr" and not _THING.search(line)
    return (
        is_a_name or is_person(written) or bool(regex.search("(?:[我他她人]|[^它]们|大家)$", line))
    )


def _topic_of(source: Text) -> list[Tagged]:
    """What a text opens by naming, as an encyclopedia's entry does."""
    index = next((at for at, own in enumerate(source.sentences[:3]) if not own.is_title), 0)
    words = source.tokens(index)
    if not (found := _OPENING.match(line_of(words))):
        return []
    name = found[1] or found[2]
    named = whole_words(words, 0, len(name))
    is_a_phrase = any(own.tag in ("r", "t") or own.form in "在的由很了" for own in named)
    if not named or (found[2] and is_a_phrase):
        return []
    return [Tagged(name, named[0].start, named[-1].end, "nr")]
