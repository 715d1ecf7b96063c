# What each score costs when it is bought with points.
point_costs: {8: 0, 9: 1, 10: 2, 11: 3, 12: 4, 13: 5, 14: 6, 15: 8, 16: 10, 17: 13, 18: 16}
array: [15, 14, 13, 12, 10, 8]
# Rolled scores are rolled again unless one of them reaches this.
best_roll: 14
feat_levels: [1, 3, 6, 9, 12, 15, 18]
ability_levels: [4, 8, 12, 16, 20]
# These two are multiplied by level x (level - 1).
experience_step: 500
wealth_step: 2000
# Half the level is added.
force_points: 5
