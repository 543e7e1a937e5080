"""How English sentences hang together."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from levelwise.languages.dictionary import Sense
from levelwise.languages.discourse import Discourse, Reference, bare
from levelwise.languages.english.people import is_person
from levelwise.languages.splitting.tokens import Tagged

if TYPE_CHECKING:
    from levelwise.languages.text import Text

# Their senses shade into one another, or come from the words beside them.
_LIGHT_WORDS = frozenset(
    """be have do make take get give go come put set let say thing way time part lot good well one
    people man day year other own same such much many more most little""".split()
)
_SWEEPING = frozenset("no none just always perfect completely exactly".split())
_PEOPLE = frozenset("he him his she her".split())
_PARTS = {"NN": "noun", "VB": "verb", "JJ": "adjective"}
_PARTICLES = frozenset("up down out off on in into over away back through along about".split())


class EnglishDiscourse(Discourse):
    noun_tags, predicate_tags, particular_tags = ("NN",), ("VB", "JJ"), ("NNP", "CD")
    adjective_tags = ("JJ",)
    pronouns = frozenset("he him his she her they them their it its".split())
    pointers = frozenset("this these those here also however instead another else".split())
    connectives = frozenset(
        """and but so yet then now that such meanwhile still therefore later afterwards finally
        others both""".split()
    )
    speakers = frozenset("i me my we us our".split())
    listeners = frozenset("you your yourself".split())
    saying = frozenset("say says said".split())
    denials = frozenset("not never cannot only nobody nothing".split())
    definite = frozenset({"the"})
    anyone = frozenset("man woman person boy girl lady leader speaker author writer".split())
    hedges = frozenset("might may maybe perhaps probably possibly likely".split())
    explains_words = True

    def has_loose_pronoun(self, tokens: Sequence[Tagged]) -> bool:
        """The `her` of `Ana thanked her` is anyone but Ana, and `they` needs a plural."""
        nouns: list[Tagged] = []
        for token in tokens:
            word = bare(token)
            if word in self.pronouns:
                is_plural = word.startswith("the")
                fitting = [
                    own for own in nouns if own.tag.endswith("S") == is_plural or own.role == "conj"
                ]
                if word in _PEOPLE:
                    fitting = [own for own in fitting if _may_be_someone(own)]
                is_object = token.tag == "PRP" and not token.role.startswith("nsubj")
                if len(fitting) < 1 + is_object:
                    return True
            elif token.tag.startswith("NN") and token.role != "compound":
                nouns.append(token)
        return False

    def is_sweeping(self, token: Tagged) -> bool:
        return token.lower in self.denials | _SWEEPING or token.lower.endswith("n't")

    def mended(self, line: str) -> str:
        return line.replace(" n't", "n't")

    def references(self, text: Text, index: int) -> list[Reference]:
        from levelwise.languages.english.pronouns import references_in

        return references_in(text, index)

    def senses_of(self, text: Text, token: Tagged) -> list[Sense]:
        lemma, part = text.vocabulary.grade(token.lower, token.tag).lemma, _PARTS.get(token.tag[:2])
        if lemma in _LIGHT_WORDS or not token.form.islower() or _is_in_a_phrase(text, token, lemma):
            return []
        return [own for own in text.language.dictionary.definitions(lemma) if own.part == part]


def _may_be_someone(noun: Tagged) -> bool:
    """Not the `stroke` of `On the stroke of twelve she awoke`. In a story, any subject may be."""
    return is_person(noun) or noun.tag == "NNP" or noun.role.startswith(("nsubj", "poss"))


def _is_in_a_phrase(text: Text, token: Tagged, lemma: str) -> bool:
    from levelwise.languages.english import wordnet

    tokens = text.tokens(text.sentence_at(token.start))
    at = tokens.index(token)
    before = [own.lower for own in tokens[max(at - 2, 0) : at]]
    after = [own.lower for own in tokens[at + 1 : at + 3]]
    if token.role == "compound" or (token.tag.startswith("VB") and _PARTICLES.intersection(after)):
        return True
    # With no article, `in fact` and `out of shape` are set phrases.
    if token.tag == "NN" and at and tokens[at - 1].tag in ("IN", "TO", "VB"):
        return True
    phrases = [[*before[-1:], lemma], [*before, lemma], [lemma, *after[:1]], [lemma, *after]]
    return any(wordnet.senses(" ".join(own)) for own in phrases if len(own) > 1)
