"""An English text, graded."""

from levelwise.core.requests import ProfileRequest
from levelwise.core.results import Signature
from levelwise.languages.english.score import score_text
from levelwise.languages.english.tagger import TAGGER_NAME, Tagged, shipped_tagger
from levelwise.languages.english.vocabulary import Vocabulary
from levelwise.languages.grading.word_list import Graded
from levelwise.languages.splitting.sentences import split_sentences
from levelwise.languages.splitting.tokens import tokenize


def tag_text(text: str) -> list[list[Tagged]]:
    sentences = (tokenize(text, span.start, span.end) for span in split_sentences(text))
    return shipped_tagger().tag([tokens for tokens in sentences if tokens])


def grade_text(request: ProfileRequest) -> Graded:
    vocabulary = Vocabulary.for_request(request)
    tagged = tag_text(request.text)
    sentences = vocabulary.words(request.text, tagged)
    words = [word for sentence in sentences for word in sentence]
    # The score was fitted to the built-in levels, whatever list the class uses.
    is_custom = request.word_list is not None or request.known is not None
    built_in = Vocabulary().words(request.text, tagged) if is_custom else sentences
    signature = Signature(models=[TAGGER_NAME], word_list=vocabulary.word_list.name)
    return Graded(words, score_text(built_in) if words else 1.0, signature)
