"""What the window sends to a worker arrives whole, as plain data."""

import io
from dataclasses import fields

import pytest

from herofolio_desktop.jobs import Job
from herofolio_desktop.print_centre.channel import Channel, ChannelClosed, Packet, PacketKind
from herofolio_desktop.print_centre.packed_job import PackedJob, pack_job
from herofolio_desktop.print_centre.ticket import Media, PageFace, Sides, Ticket
from herofolio_sheets.paper import Paper
from support.characters import veteran
from support.games import GAMES


def as_sent(packet):
    pipe = io.BytesIO()
    Channel(io.BytesIO(), pipe).send(packet)
    return pipe.getvalue()


def received(data):
    return Channel(io.BytesIO(data), io.BytesIO()).receive()


def test_a_packet_arrives_whole_or_not_at_all():
    packet = Packet(PacketKind.TASK, {"title": "Zoë\n\udcff"}, [b"\n\x00\xff", b"", b"two"])
    data = as_sent(packet)
    assert received(data) == packet
    for length in range(len(data)):
        with pytest.raises(ChannelClosed):
            received(data[:length])


def test_a_worker_makes_the_same_pdf_as_the_window_would():
    fodder = GAMES["arium"].opponent.kind().ready_made[0]
    subjects = (*map(veteran, GAMES), fodder, fodder, "arrgs")
    job = Job(subjects, Paper.A4, pencil=True, whole_character=True, title="Zoë's table")
    packed = pack_job(job, GAMES)
    assert len(packed.blobs) == len(GAMES) + 1
    arrived = received(as_sent(Packet(PacketKind.TASK, packed.fields, packed.blobs)))
    assert PackedJob(arrived.fields, arrived.blobs).render(GAMES) == job.render(GAMES)


def test_every_choice_on_a_ticket_arrives():
    ticket = Ticket(
        "office/draft",
        Media("A4", (595, 842), "iso_a4", 9),
        Sides.SHORT_EDGE,
        ranges=((1, 3), (7, 7)),
        faces=frozenset([PageFace.BACK]),
        reverse=True,
        copies=2,
        collate=False,
        cups_options=(("InputSlot", "Manual"),),
        devmode=bytes(range(256)),
    )
    assert all(getattr(ticket, field.name) != field.default for field in fields(Ticket))
    arrived = received(as_sent(Packet(PacketKind.TASK, ticket.to_fields())))
    assert Ticket.from_fields(arrived.fields) == ticket
