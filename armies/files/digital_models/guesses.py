"""What a player should know about how a model was read, in words."""

from armies.files.digital_models.finds import MAX_MINIFIG_KINDS, MAX_THING_KINDS
from armies.files.digital_models.units import FoundArmy, FoundMinifig, FoundThing
from creations.ldraw.survey.found import Survey
from creations.rules.modeller import Modeller
from creations.values.faults import quoted
from creations.values.phrases import counted, times

_NAMES_SHOWN = 12


def missing_parts(survey: Survey) -> str:
    if not survey.missing:
        return ""
    names = [times(quoted(name), count) for name, count in survey.missing.items()]
    listed = ", ".join(names[:_NAMES_SHOWN])
    if len(names) > _NAMES_SHOWN:
        listed += f", and {len(names) - _NAMES_SHOWN:,} more"
    total = counted(sum(survey.missing.values()), "part is", "parts are")
    return f"{total} missing from the parts library, and so from pictures and Sizes: {listed}."


def omissions(found: FoundArmy) -> list[str]:
    """All that is in the file, and was not read or is not offered."""
    notices = [missing_parts(found.survey)]
    if found.survey.bad_lines:
        lines = counted(found.survey.bad_lines, "line is", "lines are")
        notices.append(f"{lines} not valid LDraw, and passed over.")
    if found.finds.minifigs_left_out:
        minifigs = counted(found.finds.minifigs_left_out, "minifig is", "minifigs are")
        notices.append(f"{minifigs} left out: the limit is {MAX_MINIFIG_KINDS} kinds of gear.")
    if found.finds.things_left_out:
        things = counted(found.finds.things_left_out, "smaller model is", "smaller models are")
        notices.append(f"{things} left out: the limit is {MAX_THING_KINDS} different ones.")
    return [notice for notice in notices if notice]


def guesses(found: FoundArmy) -> list[str]:
    """For a command, which has no page on which to show them."""
    modeller = found.heading.game.modeller
    notes = [_about_minifig(minifig) for minifig in found.minifigs]
    notes += [_about_thing(thing, modeller) for thing in found.things if thing.is_kept]
    trifles = sum(thing.count for thing in found.things if not thing.is_kept)
    if trifles:
        notes.append(f"Left out as too small: {counted(trifles, 'loose piece')}.")
    return notes


def _about_minifig(minifig: FoundMinifig) -> str:
    facts = [str(gear) for gear in minifig.find.gear] or ["no gear"]
    facts += [f"no rule for {item}" for item in minifig.find.other_items]
    for boarding in minifig.boardings:
        if boarding.is_ticked and boarding.carrier.is_kept:
            facts.append(f"{boarding.ride.count} aboard {boarding.carrier.design.name}")
    return f"Guessed for {times(minifig.design.name, minifig.count)}: {', '.join(facts)}."


def _about_thing(thing: FoundThing, modeller: Modeller) -> str:
    build = thing.build
    facts = [f'{thing.measure.inches:g}" long']
    if build.size is not None:
        facts.append(f"Size {build.size}")
    if thing.find.thing.is_steed:
        facts.append("a steed")
    else:
        if modeller.materials:
            facts.append(f"{modeller.material_label} {build.material}")
        facts.append("no Move")
    facts += [f"{weapon.name} as a weapon" for weapon in build.weapons]
    note = f"Guessed for {times(build.name, thing.count)}: {', '.join(facts)}."
    for parts, medium in thing.suggestions.items():
        note += f" It has {parts}, so it may move {medium.lower()}."
    return note
