IRON_HIDE = {
    "name": {"en": "Iron Hide", "fr": "Peau de fer"},
    "needs": {"abilities": {"con": 13}},
    "bonuses": [{"target": "fortitude", "value": 2}],
    "bonus_for": ["soldier"],
}
TRACKER = {
    "name": "Spoor",
    "tree": "survivor",
    "bonuses": [{"target": "skill", "scope": "survival", "value": 2}],
}
FROST = {
    "name": "Frost",
    "against": "fortitude",
    "tiers": [{"dc": 15, "damage": "2d6"}, {"dc": 20, "damage": "3d6"}],
    "unleashed": {"description": "Twice the damage.", "damage_factor": 2},
}
STRAFE = {
    "name": "Strafe",
    "needs": {"feats": [{"key": "weapon-proficiency", "choice": "rifles"}]},
    "boost": {
        "lasts": "rounds",
        "rounds": 2,
        "bonuses": [{"target": "attack", "scope": "ranged", "value": 4}],
    },
    "note": "Everyone along the line is attacked.",
}
