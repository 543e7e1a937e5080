"""Words that do not belong in a classroom."""

from collections.abc import Sequence

import regex

from levelwise.languages.english.morphology import possible_lemmas
from levelwise.languages.english.people import is_person
from levelwise.languages.splitting.tokens import Tagged

# Never written, even on request.
_OBSCENE = regex.compile(
    r"\w*(?:fuck|shit(?!ake)|bitch|whore|porn)\w*"
    r"|(?:wank|piss|crap|(?:god)?damn)(?:p?(?:e[dr]|ing|y))?"
    r"|(?:cunt|slut|nigg(?:a|er)|fag(?:got)?|twat|bastard|(?:dumb|jack)?ass(?:hole)?|arse(?:hole)?"
    r"|dick(?:head)?|cock(?:sucker)?|puss(?:y|ie)|tit(?:tie)?|boob|bollock|dildo|blowjob|cum|horny"
    r"|milf|retard(?:ed)?|spic|chink|kike|paki|coon|gook|dyke|tranny|wanker)s?"
)
# Written only when the teacher gives them as keywords.
_SENSITIVE = frozenset(
    """
    kill killer murder murderer suicide suicidal rape rapist torture stab shoot gun gunman pistol
    rifle bullet bomb bomber weapon terrorist terrorism massacre slaughter behead strangle corpse
    bloody execute execution assassinate assassination kidnap hostage abuse assault molest harass
    slap punch genocide nazi slave
    sex sexy sexual sexually sexuality naked nude erotic orgasm seduce lust lover mistress virgin
    prostitute prostitution brothel condom penis vagina breast nipple butt sperm masturbate incest
    pervert panties bra underwear strip stripper intercourse abortion pregnant
    alcohol alcoholic beer wine whisky whiskey vodka rum gin liquor champagne cocktail drunk drunken
    hangover cigarette cigar tobacco drug cocaine heroin marijuana cannabis opium overdose gamble
    casino
    stupid idiot moron dumb ugly fat loser hell jerk suck freak negro gypsy cripple pee poop fart
    """.split()
)
# Harmless of a ball or a weed, so these are judged by who is on the receiving end.
_VIOLENT = frozenset(
    "shoot kill murder stab strangle torture rape behead slap punch kick whip choke drown".split()
)
_PEOPLE = frozenset("people children men women boys girls friends someone".split())


def is_obscene(word: str) -> bool:
    return any(_OBSCENE.fullmatch(part) for part in regex.split(r"[-']", word.lower()))


def is_unfit(word: str) -> bool:
    parts = regex.split(r"[-']", word.lower())
    return is_obscene(word) or any(_SENSITIVE.intersection(possible_lemmas(part)) for part in parts)


def harms_a_person(tokens: Sequence[Tagged]) -> bool:
    """Whether a violent verb has a person as its object, even if the verb is a keyword."""
    is_violent = any(
        token.tag.startswith("VB") and _VIOLENT.intersection(possible_lemmas(token.lower))
        for token in tokens
    )
    victims = (token for token in tokens if token.role in ("dobj", "nsubjpass"))
    return is_violent and any(
        is_person(victim)
        or victim.lower in _PEOPLE
        or (victim.tag == "PRP" and victim.lower != "it")
        or victim.lower.removesuffix("s").endswith(("er", "or"))
        for victim in victims
    )
