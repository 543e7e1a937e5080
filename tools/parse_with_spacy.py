"""Print spaCy's parse of each line of standard input, as JSON: a yardstick for our syntax.

Run it in an environment of its own that has spaCy, en_core_web_sm and zh_core_web_sm:

    python tools/parse_with_spacy.py en|zh
"""

import json
import sys

import spacy

if __name__ == "__main__":
    nlp = spacy.load(f"{sys.argv[1]}_core_web_sm")
    parses = nlp.pipe(sys.stdin.buffer.read().decode().splitlines())
    print(json.dumps([[(t.text, t.tag_, t.dep_, t.head.i) for t in parse] for parse in parses]))
