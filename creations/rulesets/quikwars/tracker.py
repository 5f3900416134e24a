"""A QuikWars battle: one hit puts a model out, and a Hero has a Stupendous Feat (Q.2.2)."""

from creations.rules.feats import ModelWithFeats
from creations.rules.tracker import Tracker


class QuikTracker(Tracker[ModelWithFeats]):
    model_type = ModelWithFeats
