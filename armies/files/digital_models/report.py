"""What `brikwars measure` says of a model (docs/digital-models.md)."""

from typing import Any

from armies.files.digital_models.finds import gear_of
from armies.files.digital_models.guesses import missing_parts
from armies.files.digital_models.measures import in_inches
from armies.files.spreadsheets.heading import as_a_name
from creations.ldraw.geometry import LDU_PER_INCH
from creations.ldraw.survey.found import Minifig, Survey, Thing
from creations.rules.modeller import Modeller
from creations.values.phrases import counted


def measure_report(survey: Survey, modeller: Modeller) -> dict[str, Any]:
    return {
        "parts": survey.part_count,
        "missing": list(survey.missing),
        "extent": [round(side, 2) for side in survey.extent],
        "groups": [_group(thing) for thing in survey.things],
        "minifigs": [_minifig(minifig, modeller) for minifig in survey.minifigs],
    }


def _group(thing: Thing) -> dict[str, Any]:
    return {
        "name": thing.name,
        "size": round(thing.length / LDU_PER_INCH, 2),
        "parts": len(thing.parts),
        "steed": thing.is_steed,
        "hints": list(thing.hints),
    }


def _minifig(minifig: Minifig, modeller: Modeller) -> dict[str, Any]:
    return {
        "gear": [gear.kind.value for gear in gear_of(minifig, modeller)],
        "items": list(minifig.items),
        "aboard": minifig.carrier,
    }


def measure_text(survey: Survey, modeller: Modeller) -> str:
    sides = " × ".join(f'{in_inches(side):g}"' for side in survey.extent)
    lines = [f"{counted(survey.part_count, 'part')}, {sides} in all."]
    if survey.missing:
        lines.append(missing_parts(survey))
    lines += ["", f"{counted(len(survey.things), 'separate model')}"]
    for thing in survey.things:
        facts = [counted(len(thing.parts), "part"), *thing.hints]
        if thing.is_steed:
            facts.append("a steed")
        lines.append(f'  {in_inches(thing.length):5.1f}"  {_name_of(thing)}: {", ".join(facts)}')
    lines += ["", f"{counted(len(survey.minifigs), 'minifig')}"]
    for minifig in survey.minifigs:
        gear = [str(gear) for gear in gear_of(minifig, modeller)]
        line = f"  {', '.join(gear) or 'No gear'}"
        if minifig.carrier is not None:
            line += f"; aboard {_name_of(survey.things[minifig.carrier])}"
        lines.append(line)
    return "\n".join(lines)


def _name_of(thing: Thing) -> str:
    return as_a_name(thing.name) or "Unnamed"
