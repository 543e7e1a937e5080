import pytest

from levelwise import make_worksheet


@pytest.fixture(scope="session")
def sheet(article):
    """Made with the real small models."""
    steps = []
    made = make_worksheet(
        article,
        level="A1",
        words=["tunnel", "wheat", "protect"],
        exercises={"matching": 2, "gap-fill": 2, "ordering": 1, "true_false": 2},
        questions=4,
        progress=lambda done, total: steps.append(done / total),
    )
    assert (steps[0], steps[-1], sorted(steps)) == (0, 1, steps)
    return made
