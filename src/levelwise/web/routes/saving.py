"""What the routes for saved things share."""

from typing import Annotated

from fastapi import Depends, Header, Path

from levelwise.store.shelf import DELETED_KEY, KEY


def _revision(
    if_match: Annotated[
        str | None,
        Header(description="The revision that this replaces. Leave it out for a new one."),
    ] = None,
) -> str | None:
    return if_match and if_match.strip('"')


Key = Annotated[str, Path(pattern=KEY, description="Any that the client chooses.")]
DeletedKey = Annotated[str, Path(pattern=DELETED_KEY, description="As the list gives it.")]
Revision = Annotated[str | None, Depends(_revision)]
