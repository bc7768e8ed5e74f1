"""The two blends that score an episode. Every value is 0 to 1."""


def ai_rim(ai_confidence: float, epistemic_weight: float, bio_impact: float) -> float:
    return ai_confidence * epistemic_weight * 0.4 + bio_impact * 0.6


def resonance_index(bio_impact: float, ai_rim: float) -> float:
    return bio_impact * 0.6 + ai_rim * 0.4
