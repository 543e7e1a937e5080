"""The figures that Gao et al. 2019 report, under our names for them."""

QUALITY = {
    "bleu1": "BLEU-1",
    "bleu2": "BLEU-2",
    "bleu3": "BLEU-3",
    "bleu4": "BLEU-4",
    "meteor": "METEOR",
    "rouge_l": "ROUGE-L",
}
COUNTS = {
    "train": {"easy": 34_813, "hard": 24_317},
    "validation": {"easy": 4_973, "hard": 3_573},
    "test": {"easy": 4_937, "hard": 3_442},
    "total": {"easy": 44_723, "hard": 31_332},
}
PROXIMITY = {
    "question_words": {"easy": 7.67, "hard": 9.71, "all": 8.43},
    "sentence_words": {"easy": 11.23, "hard": 11.16, "all": 11.20},
}
LEAK = 0.09

_QUALITY = {
    "L2A": (36.01, 21.61, 14.97, 10.88, 15.99, 38.06),
    "Ans": (43.51, 29.06, 21.35, 16.22, 20.53, 45.66),
    "QWPH": (43.75, 29.28, 21.61, 16.46, 20.70, 46.02),
    "QWPH-GDC": (43.99, 29.60, 21.86, 16.63, 20.87, 46.26),
    "DLPH": (44.11, 29.64, 21.89, 16.68, 20.94, 46.22),
    "DLPH-GDC": (43.85, 29.48, 21.77, 16.56, 20.79, 46.16),
}
_COLUMNS = [
    (measure, f"{reader}_{difficulty}_set")
    for difficulty in ("easy", "hard")
    for reader in ("rnet", "bidaf")
    for measure in ("exact_match", "f1")
]
_READ = {
    "Ans": (82.16, 87.22, 75.43, 83.17, 34.15, 60.07, 29.36, 55.89),
    "QWPH": (82.66, 87.37, 76.10, 83.90, 33.35, 59.50, 28.40, 55.21),
    "QWPH-GDC": (84.35, 88.86, 77.23, 84.78, 31.60, 57.88, 26.68, 54.31),
    "DLPH": (85.49, 89.50, 78.35, 85.34, 28.05, 54.21, 24.89, 51.25),
    "DLPH-GDC": (85.82, 89.69, 79.09, 85.72, 26.71, 53.40, 24.47, 51.20),
}
_FLIP_GAPS = {
    "QWPH-GDC": (7.41, 5.72, 7.13, 5.88, 6.45, 5.47, 6.13, 5.10),
    "DLPH": (12.41, 9.51, 11.28, 8.49, 12.01, 10.45, 10.51, 9.37),
    "DLPH-GDC": (12.91, 9.95, 12.40, 9.23, 12.68, 10.76, 11.22, 9.97),
}
GAP_NAMES = {"exact_match": "flip_gap", "f1": "flip_gap_f1"}

SYSTEMS = {name: dict(zip(QUALITY, row, strict=True)) for name, row in _QUALITY.items()}
for _name, _row in _READ.items():
    SYSTEMS[_name].update(zip((f"{m}_{where}" for m, where in _COLUMNS), _row, strict=True))
for _name, _row in _FLIP_GAPS.items():
    SYSTEMS[_name].update(zip((f"{GAP_NAMES[m]}_{w}" for m, w in _COLUMNS), _row, strict=True))

RATINGS = {
    "SQuAD": {"difficulty_easy_set": 1.90, "difficulty_hard_set": 2.52},
    "Ans": {
        "fluency_easy_set": 2.91,
        "fluency_hard_set": 2.87,
        "difficulty_easy_set": 2.02,
        "difficulty_hard_set": 2.12,
        "relevance_easy_set": 74.0,
        "relevance_hard_set": 58.0,
    },
    "DLPH-GDC": {
        "fluency_easy_set": 2.94,
        "fluency_hard_set": 2.87,
        "difficulty_easy_set": 1.84,
        "difficulty_hard_set": 2.26,
        "relevance_easy_set": 76.0,
        "relevance_hard_set": 64.0,
    },
}
