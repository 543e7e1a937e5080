"""A rewrite by the real language model."""

import pytest

from levelwise import profile_text, rewrite_text

pytestmark = [pytest.mark.models, pytest.mark.language_model]


def test_a_sentence_gets_easier_words_and_keeps_its_facts():
    source = (
        "Maria Lopez, who has lived on the island since 1985, "
        "declined to abandon her house during the storm last winter."
    )
    passage = rewrite_text(source, level="A2")
    assert (passage.shortfall, "declined" in passage.text) == (None, False)
    assert all(own in passage.text for own in ("Maria Lopez", "1985", "storm"))
    assert len(passage.glossary) < len(profile_text(source, level="A2").above)
