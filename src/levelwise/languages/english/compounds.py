"""Everyday nouns and set phrases that are learnt whole, though they are written as two words.

cefrpy has no entries with a space. These levels are model-labelled, on the scale of the rest.
"""

_BY_LEVEL = {
    "A1": """ice cream, living room, dining room, swimming pool, mobile phone, cell phone, hot dog,
        first name, last name, good morning, good afternoon, good evening, good night, teddy bear,
        pencil case, each other, orange juice""",
    "A2": """post office, police officer, police station, bus stop, bus station, train station,
        railway station, petrol station, gas station, car park, parking lot, traffic light,
        alarm clock, washing machine, credit card, department store, shopping centre,
        shopping center, shopping mall, shop assistant, high school, primary school, fast food,
        french fries, soft drink, mineral water, board game, video game, computer game,
        table tennis, text message, web page, tour guide, fire engine, sitting room, no one""",
    "B1": """traffic jam, rush hour, public transport, weather forecast, science fiction,
        fairy tale, soap opera, pocket money, bank account, air conditioning, central heating,
        remote control, frying pan, chewing gum, junk food, secondary school, travel agent,
        ground floor, fire station, ice hockey, ice skating, roller coaster, theme park,
        sleeping bag, boarding pass, driving licence, driver's license, social media, first aid,
        polar bear, full stop, question mark, climate change, global warming, prime minister""",
    "B2": """common sense, human rights, heart attack, health care, stock market, real estate,
        carbon dioxide, carbon footprint, greenhouse gas, fossil fuel, solar system, black hole,
        side effect, steering wheel, hard drive, point of view, virtual reality""",
}
LEVELS = {
    " ".join(phrase.split()): level
    for level, phrases in _BY_LEVEL.items()
    for phrase in phrases.split(",")
}
