"""The process that draws previews, or does one task. A thread would hold Python's lock."""

from contextlib import suppress

from herofolio_desktop.games.registry import GameRegistry
from herofolio_desktop.print_centre import tasks
from herofolio_desktop.print_centre.changed_page import changed_page
from herofolio_desktop.print_centre.channel import Channel, ChannelClosed, Packet, PacketKind
from herofolio_desktop.print_centre.packed_job import PackedJob
from herofolio_desktop.print_centre.preview_packets import PreviewReply
from herofolio_desktop.print_centre.progress import Reporter
from herofolio_desktop.print_centre.raster import Pdf
from herofolio_rules.tuning import garbage
from herofolio_sheets.drawing.styles import REGULAR, SEMIBOLD


def serve(channel: Channel, games: GameRegistry) -> None:
    """Answer the window's packets until the window has gone."""
    _get_ready()
    garbage.finish_loading()
    drawer = _PreviewDrawer(games)
    with suppress(ChannelClosed):
        while True:
            request = channel.receive()
            if request.kind is PacketKind.TASK:
                channel.send(tasks.perform(request, games, Reporter(channel)))
            else:
                channel.send(drawer.answer(request).to_packet())


def _get_ready() -> None:
    """Load what every sheet needs, while the window is still opening the first character."""
    import herofolio_sheets.pdf.render  # noqa: F401

    for font in (REGULAR, SEMIBOLD):
        font.sets("")


class _PreviewDrawer:
    """Keeps the last PDF, so that scrolling and zooming don't make it again."""

    def __init__(self, games: GameRegistry) -> None:
        self._games = games
        self._job: PackedJob | None = None
        self._pdf: Pdf | None = None
        self._warnings: tuple[str, ...] = ()

    def answer(self, request: Packet) -> PreviewReply:
        try:
            return self._draw(request)
        except Exception as error:
            return PreviewReply.after_error(error)

    def _draw(self, request: Packet) -> PreviewReply:
        wanted, looked_at = request.fields["pages"], request.fields["looked_at"]
        before = self._pdf.contents if self._pdf and looked_at is not None else None
        pdf = self._pdf_of(PackedJob(request.fields["job"], request.blobs))
        changed = changed_page(before, pdf.contents, looked_at) if before else None
        if changed is not None and changed not in wanted:
            wanted = [*wanted, changed]
        pages = {}
        for number in wanted:
            if number < len(pdf.sizes):
                page_width, _ = pdf.sizes[number]
                pages[number] = pdf.draw(number, scale=request.fields["width"] / page_width)
        return PreviewReply(pdf.sizes, pages, self._warnings, changed)

    def _pdf_of(self, job: PackedJob) -> Pdf:
        if self._pdf and job == self._job:
            return self._pdf
        sheets = job.render(self._games, compressed=False)
        pdf = Pdf(sheets.pdf)
        if self._pdf:
            self._pdf.close()
        self._job, self._pdf, self._warnings = job, pdf, sheets.warnings
        return pdf
