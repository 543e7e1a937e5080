"""Which words stand for a person."""

from levelwise.languages.splitting.tokens import Tagged

_PERSON_NOUNS = frozenset(
    """aunt boy bride brother captain chef child cook daughter father friend giant girl guard guide
    husband judge king lady maid mother nurse pilot poet president priest prince princess queen
    scientist sister son student uncle widow wife witch author doctor professor sailor tailor actor
    director emperor inventor visitor teacher farmer driver worker writer singer player leader
    manager owner painter officer soldier hunter baker miller researcher engineer""".split()
)
_PERSON_ENDINGS = ("ist", "ian", "man")


def is_person(token: Tagged) -> bool:
    if token.tag == "NNP":
        return token.entity.endswith("PERSON")
    is_named_by_ending = len(token.form) > 4 and token.lower.endswith(_PERSON_ENDINGS)
    return token.tag == "NN" and (token.lower in _PERSON_NOUNS or is_named_by_ending)
