"""Words that do not belong in a classroom."""

import regex

from levelwise.levels.english.morphology import possible_lemmas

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


def is_obscene(word: str) -> bool:
    return any(_OBSCENE.fullmatch(part) for part in regex.split(r"[-']", word.lower()))


def is_unfit(word: str) -> bool:
    parts = regex.split(r"[-']", word.lower())
    return is_obscene(word) or any(_SENSITIVE.intersection(possible_lemmas(part)) for part in parts)
