"""Which texts an army's reference sheet follows."""

from typing import Annotated

from creations.rules.choices import Choice
from creations.rules.reference_options import BaseReferenceOptions, ReferenceOption
from creations.values.fields import Flag, KeyWord


class ReferenceOptions(BaseReferenceOptions):
    squads: Annotated[str, KeyWord(("2005", "2010"))] = "2005"
    turn: Annotated[str, KeyWord(("book", "revised"))] = "book"
    advanced: Flag = False

    def offered(self) -> list[ReferenceOption]:
        squads = (Choice("2005", "By the 2005 rules"), Choice("2010", "By the 2010 rules"))
        turn = (
            Choice("book", "As in the 2005 book"),
            Choice("revised", "As in the revised chapter 4"),
        )
        return [
            ReferenceOption("squads", "Squads", squads),
            ReferenceOption("turn", "The turn", turn),
            ReferenceOption(
                "advanced",
                "Add the advanced rules of the 1990s",
                hint="On a page of their own: Opportunity Fire, NearMiss, fire, lifting and more.",
            ),
        ]
