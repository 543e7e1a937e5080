"""What sort of place a name is, so that no city is offered beside the country that holds it."""

from collections.abc import Sequence

import regex

from levelwise.runtime.masked import Blank, MaskedModel

_SORTS = {
    **dict.fromkeys(["city", "town", "village", "neighborhood", "suburb"], "town"),
    **dict.fromkeys(["country", "nation"], "country"),
    **dict.fromkeys(["state", "province", "region", "county"], "region"),
    **{word: word for word in ("continent", "island", "river", "lake", "mountain", "planet")},
}
_PART_OF = regex.compile(r"^(?!the )\p{Ll}+ ")
_FILLERS = 40


def sorts_of(names: Sequence[str], model: MaskedModel) -> list[str]:
    """A name that the model does not know is taken for a town's."""
    bare = (_PART_OF.sub("", name) for name in names)
    frames = [f"{name[:1].upper()}{name[1:]} is a beautiful place." for name in bare]
    blanks = [Blank(frame, len(frame) - len("place."), len(frame) - 1) for frame in frames]
    return [
        next((_SORTS[own.word] for own in fillers if own.word in _SORTS), "town")
        for fillers in model.fillers(blanks, _FILLERS)
    ]
