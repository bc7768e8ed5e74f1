"""The embodied steps of a turn: the first impression, the gap, the episode and the prediction."""
