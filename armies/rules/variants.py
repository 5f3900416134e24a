"""A design with other gear, named after the design that it comes from."""

from armies.rules.names import variant_name
from armies.rules.pricing import PricedArmy
from creations.rules.base_design import BaseDesign
from creations.rules.outfitter import Equipment
from creations.values.faults import RefusedError
from creations.values.form_data import validated


def variant_of(
    priced: PricedArmy, design: BaseDesign, given: Equipment | None, taken: Equipment | None
) -> BaseDesign:
    """If the army has such a design already, it is that one, so that their models can join."""
    army = priced.whole_army
    outfitter = army.game.outfitter
    refitted = outfitter.refitted(_with_fixed_figure(priced, design), given, taken)
    if sorted(refitted.equipment) == sorted(design.equipment):
        raise RefusedError(f"{design.name} has that already.")
    name = variant_name(
        design.name,
        given=given.title if given else "",
        taken=taken.title if taken else "",
        kept=[item.title for item in outfitter.carried(design) if item != taken],
    )
    variant, errors = validated(type(design), refitted.changed(name=name).as_json())
    if variant is None:
        raise RefusedError(f"{design.name} cannot carry more. {' '.join(errors.values())}")
    for entry in army.entries:
        if entry.design.name == name and _with_fixed_figure(priced, entry.design) == variant:
            return entry.design
    return variant


def _with_fixed_figure(priced: PricedArmy, design: BaseDesign) -> BaseDesign:
    """A game picks a figure by a design's name and gear, so other gear could change it."""
    return design.changed(figure=priced.picture_of(design).figure)
