"""Lemmas, inflected forms and contractions."""

from functools import lru_cache
from itertools import chain

import lemminflect
from wordfreq import zipf_frequency

_PARTS_OF_SPEECH = {"NN": "NOUN", "VB": "VERB", "JJ": "ADJ", "RB": "ADV"}
_INFLECTED_TAGS = frozenset({"NNS", "NNPS", "VBD", "VBG", "VBN", "VBZ"})
_BASE_TAGS = frozenset({"NN", "VB", "JJ", "RB"})
# `'s` may be `is`, `has` or a possessive, none of which adds anything to learn.
_CLITICS = {"n't": "not", "'re": "be", "'m": "be", "'ve": "have", "'ll": "will", "'d": "", "'s": ""}
_IRREGULAR_CONTRACTIONS = {
    "can't": ("can", "not"),
    "cannot": ("can", "not"),
    "won't": ("will", "not"),
    "shan't": ("shall", "not"),
}
# How much rarer than its lemma, in powers of ten, a guessed form may be. The second is for a lemma
# that the dictionary holds as another part of speech, whose guesses are mostly misspellings.
_MOST_RARER, _MOST_RARER_IF_KNOWN = 2.0, 0.5


@lru_cache(maxsize=200_000)
def readings(form: str) -> dict[str, tuple[str, ...]]:
    """The lemmas of a lower-case form, by part of speech."""
    found: dict[str, tuple[str, ...]] = lemminflect.getAllLemmas(form)
    return found


def part_of_speech(tag: str) -> str | None:
    return _PARTS_OF_SPEECH.get(tag[:2])


@lru_cache(maxsize=100_000)
def split_contraction(form: str) -> tuple[str, ...]:
    """`didn't` gives `did` and `not`. Any other word comes back alone."""
    if form in _IRREGULAR_CONTRACTIONS:
        return _IRREGULAR_CONTRACTIONS[form]
    added: list[str] = []
    while clitic := next((end for end in _CLITICS if form.endswith(end) and form != end), None):
        form = form.removesuffix(clitic)
        added.insert(0, _CLITICS[clitic])
    return (form, *filter(None, added))


@lru_cache(maxsize=100_000)
def likely_lemmas(form: str, tag: str) -> tuple[str, ...]:
    """The lemmas that fit the form's part of speech, likeliest first."""
    part = part_of_speech(tag)
    if part is None:
        return (form,)
    lemmas = readings(form).get(part, ())
    if tag in _BASE_TAGS and form in lemmas:
        return (form,)
    if not readings(form) and tag in _INFLECTED_TAGS and form.isascii() and 3 < len(form) < 30:
        return tuple(lemminflect.getAllLemmasOOV(form, part).get(part, ()))
    return lemmas


@lru_cache(maxsize=100_000)
def possible_lemmas(form: str) -> tuple[str, ...]:
    """Every lemma that the form has in some context, the form itself last."""
    lemmas = [lemma for group in readings(form).values() for lemma in group]
    if not lemmas and len(form) > 2 and form.endswith("s") and not form.endswith("ss"):
        lemmas = [form[:-1]]
    return tuple(dict.fromkeys([*lemmas, form]))


@lru_cache(maxsize=100_000)
def inflections(lemma: str, part: str | None = None) -> frozenset[str]:
    """The lemma and its inflected forms. A hyphenated word inflects at its end."""
    prefix, hyphen, last = lemma.rpartition("-")
    by_tag = lemminflect.getAllInflections(last, part)
    forms = {form for group in by_tag.values() for form in group if form.isalpha()}
    return frozenset({lemma, *(prefix + hyphen + form for form in forms)})


def forms_of(word: str) -> set[str]:
    return {form for lemma in possible_lemmas(word) for form in inflections(lemma)}


@lru_cache(maxsize=10_000)
def all_forms(lemma: str, part: str | None = None) -> frozenset[str]:
    """Also the forms that the dictionary lacks, such as `euros` and `leaped`. It is slower."""
    held = lemminflect.getAllInflections(lemma)
    rarer = _MOST_RARER_IF_KNOWN if held and not part else _MOST_RARER
    least = max(zipf_frequency(lemma, "en") - rarer, 0)
    forms = set(inflections(lemma, part))
    for own, tag in (("NOUN", "NNS"), ("VERB", "VBD")):
        if part not in (None, own) or not (lemma.isascii() and lemma.isalpha()):
            continue
        table = lemminflect.getAllInflectionsOOV(lemma, own)
        for form in {lemma + "ed" * (own == "VERB"), *chain(*table.values())}:
            # `news` is no form of `new`, nor `cared` of `car`.
            is_free = tag not in held and not readings(form) and zipf_frequency(form, "en") > least
            if is_free or (lemma in readings(form).get(own, ()) and form.endswith("ed")):
                forms.add(form)
    return frozenset(forms)
