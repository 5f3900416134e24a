"""The host hands in an army for a player without a device: from the library, a link or a file."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from django.contrib import messages
from django.core.files.uploadedfile import UploadedFile
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods

from armies.files.errors import ArmyFileError
from armies.files.formats import accepted_uploads, format_of, read_one_army
from armies.models import Night, SavedArmy
from armies.nights.changing import before_the_battle, freeze_list, new_seat
from armies.nights.forms import player_name
from armies.nights.guards import hosted_night
from armies.nights.page import armies_for
from armies.pages.forms import row_id
from armies.rules.pricing import PricedArmy, price_army
from armies.storage.links import army_behind, load_fielded
from creations.access.limits import check_photo_room, count_request
from creations.access.once import once
from creations.access.photo_use import photo_sizes
from creations.photos import keep_photos
from creations.refusals import SaveRefusedError


@dataclass(frozen=True)
class _Found:
    priced: PricedArmy
    row: SavedArmy | None = None  # If it is the host's, who can then hand it in again.
    photos: Mapping[str, bytes] = field(default_factory=dict)  # Those that came in its file.
    notices: tuple[str, ...] = ()


@require_http_methods(["GET", "HEAD", "POST"])
@hosted_night
def add_army(request: HttpRequest, night: Night) -> HttpResponse:
    if request.method != "POST":
        return redirect("night-table", night.pk) if night.has_started else _page(request, night)
    try:
        player = player_name(request.POST.get("player", ""))
        found = _chosen_army(request, night)  # Reading a file is slow, so is before the lock.
        return _seat_army(request, night, found, player)
    except SaveRefusedError as error:
        return _page(request, night, error)


def _page(
    request: HttpRequest, night: Night, failure: SaveRefusedError | None = None
) -> HttpResponse:
    context = {
        "night": night,
        "armies": armies_for(night, night.library_id),
        "typed": request.POST,
        "accepted": accepted_uploads(with_libraries=False),
        "failure": failure,
    }
    status = failure.status if failure else 200
    return render(request, "armies/nights/add.html", context, status=status)


def _chosen_army(request: HttpRequest, night: Night) -> _Found:
    upload = request.FILES.get("upload")
    link = request.POST.get("link", "").strip()
    own = request.POST.get("army", "")
    if [bool(upload), bool(link), bool(own)].count(True) != 1:
        raise SaveRefusedError("Choose just one army: from your library, by a link or as a file.")
    if isinstance(upload, UploadedFile):
        return _army_in_file(request, night, upload)
    if link:
        return _Found(army_behind(link))
    row = get_object_or_404(SavedArmy.objects.shelved_in(night.library_id), pk=row_id(own))
    return _Found(load_fielded(row).priced, row)


def _army_in_file(request: HttpRequest, night: Night, upload: UploadedFile) -> _Found:
    count_request(request, "uploads")
    try:
        file_format = format_of(upload)
        if file_format.read_model:
            raise ArmyFileError("That is a digital model, whose units need looking over.")
        file = read_one_army(upload, upload.name or "")
    except ArmyFileError as error:
        advice = "Import it to your library first, and then choose it here."
        raise SaveRefusedError(f"{error}\n{advice}", error.http_status) from error
    if file_format.read_book and file.army.game is not night.game:
        raise SaveRefusedError(
            f"That sheet was read as {file.army.game.title}, and this night is for "
            f"{night.game.title}. Import it to your library first, where you can choose its game."
        )
    return _Found(price_army(file.army), photos=file.photos, notices=file.notices)


@once
def _seat_army(request: HttpRequest, night: Night, found: _Found, player: str) -> HttpResponse:
    count_request(request, "hand-ins")
    with before_the_battle(night) as now:
        _keep_photos_of(found, now.library_id)
        seat = new_seat(now, now.library_id)
        seat.is_added = True
        seat.army = found.row
        seat.player = player
        freeze_list(now, seat, found.priced)
    level = messages.WARNING if found.notices else messages.SUCCESS  # A warning waits to be read.
    said = " ".join([f"{found.priced.army.name} is in.", *found.notices])
    messages.add_message(request, level, said)
    return redirect("night-table", night.pk)


def _keep_photos_of(found: _Found, library_id: int) -> None:
    """They count for the host's allowance, as the list does."""
    used = found.priced.army.photos
    arriving = {digest: photo for digest, photo in found.photos.items() if digest in used}
    sizes = photo_sizes(used) | {digest: len(photo) for digest, photo in arriving.items()}
    check_photo_room(library_id, sizes)
    keep_photos(arriving)
