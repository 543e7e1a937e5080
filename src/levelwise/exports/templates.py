"""The Jinja templates in this folder. Whatever is put into one is escaped."""

from html import escape
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from levelwise.exports import fragments

_TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).parent),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


def filled(template: str, **fields: object) -> bytes:
    """A text that is HTML inside XML is escaped twice, the first time by `as_html`."""
    own = _TEMPLATES.get_template(template)
    return own.render(fragments=fragments, as_html=escape, **fields).encode()
