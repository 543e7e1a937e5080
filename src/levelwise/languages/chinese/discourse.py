"""How Chinese sentences hang together. The tags are jieba's."""

from levelwise.languages.chinese.content import THIRD_PERSON
from levelwise.languages.discourse import Discourse


class ChineseDiscourse(Discourse):
    noun_tags, predicate_tags, particular_tags = ("n", "eng"), ("v", "a"), ("nr", "m")
    adjective_tags = ("a",)
    pronouns = THIRD_PERSON
    pointers = frozenset("这 那 这个 那个 这些 那些 这样 那样 这里 那里 这儿 那儿 该 此 也".split())
    connectives = frozenset("但 但是 可是 不过 然而 所以 因此 于是 后来 然后 而且 另外 而".split())
    speakers = frozenset("我 我们 咱们".split())
    listeners = frozenset("你 你们 您".split())
    saying = frozenset({"说"})
    denials = frozenset("不是 没有 从来 从不 只有".split())
    hedges = frozenset("可能 也许 大概 或许".split())
    shortest_copy = 3
    least_naturalness = -5.5
