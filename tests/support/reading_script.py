"""What the scripted model says for the reading tasks, on examples/seed-vault.txt."""

import re
from pathlib import Path

ARTICLE = Path(__file__).parents[2] / "examples" / "seed-vault.txt"
# By words of the sentence that each is made from.
RESTATED = {
    "which opened in 2008": "The vault dates from 2008.",
    "Machines cool": "The rooms are kept very cold.",
    "never open them": "The boxes belong to the sender.",
    "three times a year": "New boxes come by air.",
    "first real test": "The vault was tested in 2015.",
    "They dug a tunnel": "The tunnel is 130 metres long.",
    "Lebanon and Morocco": "The seeds grew in Lebanon and Morocco.",
    "Two years later": "The team sent new seeds after two years.",
}
LIES = {
    "The vault dates from 2008.": "The vault dates from 2009.",
    "The rooms are kept very cold.": "The rooms are kept very warm.",
    "The boxes belong to the sender.": "The boxes belong to the island.",
    "New boxes come by air.": "New boxes come by sea.",
    "The vault was tested in 2015.": "The vault was tested in 2012.",
    "The tunnel is 130 metres long.": "The tunnel is 180 metres long.",
    "The seeds grew in Lebanon and Morocco.": "The seeds grew in Lebanon and Egypt.",
    "The team sent new seeds after two years.": "The team sent new seeds after two months.",
}
INVENTED = {
    "Farmers once grew": "Farmers like rice better than beans.",
    "Engineers chose": "The engineers visited the island by boat.",
    "Workers dry": "The workers wear special clothes.",
    "A research centre": "The centre in Aleppo had many students.",
}
MAIN_IDEA = "How the world keeps its seeds safe"
OTHER_TOPIC = "What seeds have to do with {}"
HEADINGS = {
    "On a Norwegian island": "A seed vault near the North Pole",
    "Farmers once grew": "Why farms need many kinds of crops",
    "Engineers chose": "Cold rooms in frozen rock",
    "The vault had its first": "Help for scientists from Syria",
    "The building has also": "Water in the tunnel",
}
SPARE_HEADING = "Some news about {}"
SPARE_SENTENCE = "Journalists often ask for an interview with the director."
TALK = {
    "own lives": ["Do you grow any plants at home?", "Which food do you eat every day?"],
    "for opinions": ["Who should pay for such a place?", "What would you keep safe? Why?"],
    "writing task": ["Write about something that you want to keep for ever."],
}


def verdict_on(statement):
    return "Unknown" if statement in INVENTED.values() else str(statement not in LIES.values())


def pair_for(true):
    return f"True: {true}\nFalse: {LIES[true]}"


def letter_of_what_follows(before, ask):
    article = " ".join(ARTICLE.read_text("utf-8").split())
    options = re.findall(r"^([A-Z])\. (.*)", ask, re.M)
    return next((letter for letter, own in options if f"{before} {own}" in article), "")


def reply_to(ask):
    """None if it is no ask of a reading task."""
    if claim := re.search(r"Claim: (.*)", ask):
        return verdict_on(claim[1])
    if gap := re.search(r"(.*) \[GAP\]", ask):
        return letter_of_what_follows(gap[1], ask)
    if "mainly about" in ask:
        option = re.search(rf"^([A-D])\. {MAIN_IDEA}$", ask, re.M)
        return option[1] if option else MAIN_IDEA
    if themes := re.search(r"\nThemes: (.*)", ask):
        return "\n".join(map(OTHER_TOPIC.format, themes[1].split(", ")))
    if theme := re.search(r"Give a heading on.*: (\w+)", ask):
        return SPARE_HEADING.format(theme[1])
    if ask.startswith("Topic: "):
        return next("\n".join(own) for words, own in TALK.items() if words in ask)
    if ask in (*RESTATED.values(), *LIES.values(), *INVENTED.values()):
        return "Unknown"
    pairs = {words: pair_for(true) for words, true in RESTATED.items()}
    for task, replies in (("Avoid:", pairs), ("Invent", INVENTED), ("heading", HEADINGS)):
        if task in ask.rpartition("\n")[2] and ask.startswith(("Text: ", "Paragraph: ")):
            # Of several sentences, the last is the one that is asked about.
            found = max(replies, key=ask.rfind)
            return replies[found] if found in ask else ""
    return None
