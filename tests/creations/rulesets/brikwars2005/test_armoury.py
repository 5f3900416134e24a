from armies.samples import samples
from creations.rulesets import RULESETS
from creations.rulesets.brikwars2005.pricing import price_unit


def test_has_legal_designs_of_every_sort():
    assert len(RULESETS["2005"].armoury) >= 25
    groups = {item.group.lower() for item in RULESETS["2005"].armoury.values()}
    sorts = "infantry heroes steeds monsters vermin vehicles ships flyers buildings"
    assert groups >= set(sorts.split())
    assert [
        key for key, item in RULESETS["2005"].armoury.items() if price_unit(item.design).warnings
    ] == []


def test_sample_armies_break_no_rule():
    assert samples()
    for sample in samples().values():
        assert not sample.warnings
        assert not any(entry.unit.warnings for entry in sample.entries)
