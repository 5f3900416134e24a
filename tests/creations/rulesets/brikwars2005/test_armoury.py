from armies.samples import samples
from creations.rulesets import RULESETS
from creations.rulesets.brikwars2005.pricing import price_unit

ARMOURY = RULESETS["2005"].armoury


def test_has_designs_of_every_sort():
    assert len(ARMOURY) >= 25
    groups = {ready.group.lower() for ready in ARMOURY.values()}
    sorts = "infantry heroes steeds monsters vermin vehicles ships flyers buildings"
    assert groups >= set(sorts.split())


def test_its_designs_break_no_rule():
    illegal = [key for key, ready in ARMOURY.items() if price_unit(ready.design).warnings]
    assert illegal == []


def test_sample_armies_break_no_rule():
    assert samples()
    for sample in samples().values():
        assert not sample.warnings
        assert not any(entry.unit.warnings for entry in sample.entries)
