def edit_profile(cast):
    return {
        "nature": "droid",
        "attributes": {"strength": "5D"},
        "skills": {"dodge": "3D"},
        "reason": "Rebuilt",
    }
