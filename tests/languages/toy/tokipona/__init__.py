"""A whole language in one package. The test puts it beside English and Chinese."""

from levelwise.languages.dictionary import Dictionary, Sense
from levelwise.languages.protocol import Language

LEVELS = {
    "TP1": "mi sina jan li e lon suli lili pona moku lukin tomo telo",
    "TP2": "kala waso",
    "TP3": "akesi",
}
GLOSSES = {"kala": "fish", "waso": "bird", "akesi": "frog"}


class Glossary(Dictionary):
    credit = "Meanings: our own glossary."

    def senses(self, word, part=None):
        return [Sense(GLOSSES[word], "noun", 0.0, GLOSSES[word])] if word in GLOSSES else []


class TokiPona(Language):
    code, name, scale = "tok", "Toki Pona", tuple(LEVELS)
    dictionary = Glossary()

    def word_list(self, edition):
        from levelwise.languages.grading.word_list import own_list

        return own_list({word: level for level, words in LEVELS.items() for word in words.split()})


LANGUAGE = TokiPona()
