"""Reading and changing a DEVMODE, in which Windows keeps a printer's settings."""

import sys

from herofolio_desktop.print_centre.ticket import Media, Sides

assert sys.platform == "win32"

from herofolio_desktop.print_centre import windows_api as api  # noqa: E402

_DUPLEX = {
    Sides.ONE: api.DMDUP_SIMPLEX,
    Sides.LONG_EDGE: api.DMDUP_VERTICAL,
    Sides.SHORT_EDGE: api.DMDUP_HORIZONTAL,
}
_TENTHS_OF_A_MM_TO_THE_POINT = 254 / 72


def sides_in(devmode: api.DEVMODEW) -> Sides:
    if not devmode.dmFields & api.DM_DUPLEX:
        return Sides.ONE
    return next((sides for sides, code in _DUPLEX.items() if code == devmode.dmDuplex), Sides.ONE)


def custom_media_in(devmode: api.DEVMODEW) -> Media:
    """The paper by its measures, for one that the printer doesn't list."""
    width, height = sorted(
        tenths / _TENTHS_OF_A_MM_TO_THE_POINT
        for tenths in (devmode.dmPaperWidth, devmode.dmPaperLength)
    )
    return Media("The custom paper", (width, height), "", 0)


def set_page(devmode: api.DEVMODEW, media: Media | None, sideways: bool, sides: Sides) -> None:
    """Set the paper, the way that it lies and its sides, for one copy."""
    devmode.dmFields |= api.DM_ORIENTATION | api.DM_COPIES | api.DM_DUPLEX
    devmode.dmOrientation = api.DMORIENT_LANDSCAPE if sideways else api.DMORIENT_PORTRAIT
    devmode.dmCopies = 1
    devmode.dmDuplex = _DUPLEX[sides]
    if media is None:
        return
    # A form's name or measures, left from another paper, would count for more than the number.
    devmode.dmFields &= ~(api.DM_FORMNAME | api.DM_PAPERWIDTH | api.DM_PAPERLENGTH)
    devmode.dmFields |= api.DM_PAPERSIZE
    devmode.dmPaperSize = media.windows_id or api.DMPAPER_USER
    if devmode.dmPaperSize == api.DMPAPER_USER:
        devmode.dmFields |= api.DM_PAPERWIDTH | api.DM_PAPERLENGTH
        devmode.dmPaperWidth, devmode.dmPaperLength = (
            round(points * _TENTHS_OF_A_MM_TO_THE_POINT) for points in media.size
        )
