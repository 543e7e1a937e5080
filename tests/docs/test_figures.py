"""Every figure in the docs comes from a committed result."""

import pytest

from benchmarks import page

RESULTS = page.committed_results()


def test_the_pages_are_what_the_results_make():
    for path, content in page.render(RESULTS).items():
        assert path.read_text("utf-8") == content, "Run python -m benchmarks.page"


@pytest.mark.parametrize("name", sorted(own for own in RESULTS if not own.startswith("lab-")))
def test_a_result_is_shown_once_and_can_be_missing(name):
    command = f"`{RESULTS[name]['command']}`"
    assert page.render(RESULTS)[page.PAGE].count(command) == 1
    others = {own: result for own, result in RESULTS.items() if own != name}
    assert command not in page.render(others)[page.PAGE]
