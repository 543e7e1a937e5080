"""Everyday nouns and set phrases that are learnt whole, though they are written as two words.

cefrpy has no entries with a space. These levels are model-labelled, on the scale of the rest.
None is lower than the published lists have it or, where they lack it, its hardest word.
"""

_BY_LEVEL = {
    "A1": """ice cream, living room, dining room, swimming pool, mobile phone, hot dog,
        last name, good morning, good afternoon, good evening, good night, pencil case,
        each other, orange juice""",
    "A2": """post office, police officer, police station, bus stop, bus station, train station,
        petrol station, gas station, car park, parking lot, traffic light,
        alarm clock, washing machine, credit card, department store, shopping centre,
        shopping center, shopping mall, shop assistant, high school, fast food,
        soft drink, mineral water, board game, video game, computer game, table tennis,
        text message, web page, tour guide, sitting room, no one, first name""",
    "B1": """traffic jam, public transport, weather forecast, science fiction, fairy tale,
        soap opera, pocket money, bank account, air conditioning, central heating, remote control,
        frying pan, chewing gum, secondary school, travel agent, ground floor, fire station,
        ice hockey, ice skating, sleeping bag, boarding pass,
        driving licence, driver's license, social media, first aid, full stop, question mark,
        primary school, cell phone, railway station, fire engine""",
    "B2": """common sense, human rights, heart attack, health care, stock market, real estate,
        carbon dioxide, carbon footprint, greenhouse gas, solar system, black hole,
        side effect, steering wheel, hard drive, point of view, virtual reality, rush hour,
        junk food, polar bear, climate change, global warming, prime minister, theme park""",
    "C1": "fossil fuel",
}
LEVELS = {
    " ".join(phrase.split()): level
    for level, phrases in _BY_LEVEL.items()
    for phrase in phrases.split(",")
}
