"""Makes a design of each find, by the player's choices, and an army of those that are kept."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from armies.files.digital_models.choices import Choices, Pose
from armies.files.digital_models.finds import Finds, MinifigFind, Ride, ThingFind, finds_in
from armies.files.digital_models.measures import Measure, measure
from armies.rules.army import Army
from armies.rules.entry import MAX_MODELS, Entry
from armies.rules.heading import Heading
from creations.ldraw.jobs import Sitting
from creations.ldraw.survey.found import HULL, WHEELS, WINGS, Survey
from creations.rules.base_design import BaseDesign
from creations.rules.modeller import Build, Modeller

MEDIA = {"ground": "On the ground", "water": "On water", "flight": "In flight"}
_HINTED_MEDIA = {WHEELS: "ground", HULL: "water", WINGS: "flight"}


@dataclass(frozen=True)
class FoundUnit:
    key: str
    count: int
    design: BaseDesign  # Without its picture.
    is_kept: bool
    sitting: Sitting

    @property
    def picture_name(self) -> str:
        return f"{self.key}-{self.sitting.quarter_turns}"


@dataclass(frozen=True)
class FoundThing(FoundUnit):
    find: ThingFind
    measure: Measure
    build: Build
    pose: Pose

    @property
    def suggestions(self) -> dict[str, str]:
        """The parts that hint at a Move, and where. They are never applied unasked."""
        hints = self.find.thing.hints
        return {parts: MEDIA[medium] for parts, medium in _HINTED_MEDIA.items() if parts in hints}


@dataclass(frozen=True)
class Boarding:
    ride: Ride
    carrier: FoundThing
    is_ticked: bool


@dataclass(frozen=True)
class FoundMinifig(FoundUnit):
    find: MinifigFind
    boardings: Sequence[Boarding]


@dataclass(frozen=True)
class FoundArmy:
    survey: Survey
    title: str
    heading: Heading  # Of the army that it becomes, or joins.
    choices: Choices
    poses: Mapping[str, Pose]

    @cached_property
    def finds(self) -> Finds:
        return finds_in(self.survey, self._modeller, self.title)

    @cached_property
    def things(self) -> list[FoundThing]:
        return [self._thing(find) for find in self.finds.things]

    @cached_property
    def minifigs(self) -> list[FoundMinifig]:
        return [self._minifig(find) for find in self.finds.minifigs]

    @property
    def units(self) -> list[FoundUnit]:
        return [*self.minifigs, *self.things]

    @property
    def kept(self) -> list[FoundUnit]:
        return [unit for unit in self.units if unit.is_kept]

    def army(self, photos: Mapping[str, str]) -> Army:
        """`photos` has the hash of each picture that there is, by its name."""
        entries: list[Entry] = []
        for unit in self.kept:
            design = unit.design.changed(photo=photos.get(unit.picture_name))
            entries += _entries(unit, design)
        return Army.of(self.heading, entries)

    @property
    def _modeller(self) -> Modeller:
        return self.heading.game.modeller

    def _thing(self, find: ThingFind) -> FoundThing:
        modeller = self._modeller
        thing = find.thing
        chosen = self.choices.about(find.key)
        pose = self.poses.get(find.key, Pose())
        measured = measure(thing, modeller, chosen, pose)
        usual_medium = "ground" if thing.is_steed else ""
        is_a_material = any(chosen.material == choice.value for choice in modeller.materials)
        build = Build(
            name=chosen.name or find.name,
            size=measured.size,
            medium=chosen.medium if chosen.medium in MEDIA else usual_medium,
            material=chosen.material if is_a_material else modeller.usual_material,
            weapons=measured.weapons,
        )
        return FoundThing(
            key=find.key,
            count=find.count,
            design=modeller.steed(build) if thing.is_steed else modeller.creation(build),
            is_kept=not find.is_trifle if chosen.is_kept is None else chosen.is_kept,
            sitting=Sitting(thing.parts, thing.facing, pose.quarter_turns),
            find=find,
            measure=measured,
            build=build,
            pose=pose,
        )

    def _minifig(self, find: MinifigFind) -> FoundMinifig:
        chosen = self.choices.about(find.key)
        pose = self.poses.get(find.key, Pose())
        carriers = {thing.key: thing for thing in self.things}
        boardings = []
        for ride in find.rides:
            key = ride.carrier.key
            is_ticked = ride.is_likely if chosen.aboard is None else key in chosen.aboard
            boardings.append(Boarding(ride, carriers[key], is_ticked))
        items = [gear.item for gear in find.gear]
        return FoundMinifig(
            key=find.key,
            count=find.count,
            design=self._modeller.minifig(chosen.name or find.name, items),
            is_kept=chosen.is_kept is not False,
            sitting=Sitting(find.sitter.parts, find.sitter.facing, pose.quarter_turns),
            find=find,
            boardings=boardings,
        )


def _entries(unit: FoundUnit, design: BaseDesign) -> Iterator[Entry]:
    """Minifigs get an entry for each carrier that some of them are aboard, and one for the rest."""
    counts = {}  # By the carrier's id.
    if isinstance(unit, FoundMinifig):
        for boarding in unit.boardings:
            if boarding.is_ticked and boarding.carrier.is_kept:
                counts[boarding.carrier.key] = boarding.ride.count
    counts[""] = unit.count - sum(counts.values())
    for carrier, count in counts.items():
        for start in range(0, count, MAX_MODELS):
            yield Entry.model_construct(
                id=unit.key if isinstance(unit, FoundThing) and start == 0 else "",
                count=min(count - start, MAX_MODELS),
                aboard=carrier,
                design=design,
            )
