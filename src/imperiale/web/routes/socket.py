"""The socket of a table: reading commands, and sending what its client is told."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from ...game import ImperialError
from ...tables.room import Room
from ..addresses import client_address
from ..client import GONE, TOO_MUCH, Client
from ..commands import read_command
from ..context import Caller
from ..errors import error_json
from ..limits import SOCKETS_PER_SEAT, WATCHERS_PER_TABLE, too_many_sockets

router = APIRouter()

TRY_LATER = 1013
_CLOSE_CODES = {"not_found": GONE, "too_many": TOO_MUCH, "too_fast": TOO_MUCH}


@router.websocket("/tables/{table_id}/socket")
async def table_socket(socket: WebSocket, table_id: str) -> None:
    caller = Caller(socket)
    with suppress(WebSocketDisconnect):
        # Accepted first, since a browser tells a page nothing of why a handshake was refused.
        await socket.accept()
        try:
            with caller.services.limits.socket(client_address(socket)):
                room = await caller.room(table_id)
                _require_place(room, caller.visitor)
                await _serve(socket, Client(caller, room), room)
        except ImperialError as error:
            refusal = error_json(error, caller.words)
            await socket.send_json({"type": "error", **refusal})
            await socket.close(_CLOSE_CODES.get(refusal["code"], TRY_LATER))


def _require_place(room: Room, person: str | None) -> None:
    """Counted apart, so that no crowd of watchers keeps a player out."""
    seat = room.table.seat_of(person)
    alike = sum(room.table.seat_of(guest.person) == seat for guest in room.guests)
    if alike >= (WATCHERS_PER_TABLE if seat is None else SOCKETS_PER_SEAT):
        raise too_many_sockets()


async def _serve(socket: WebSocket, client: Client, room: Room) -> None:
    sending = asyncio.create_task(_send(socket, client))
    try:
        client.enter()
        while (message := await socket.receive())["type"] == "websocket.receive" and not client.closed:
            await _obey(client, message.get("bytes") or (message.get("text") or "").encode())
        if client.closed:
            await asyncio.wait([sending], timeout=5)
    finally:
        room.leave(client)
        sending.cancel()


async def _obey(client: Client, data: bytes) -> None:
    flooding = client.allowance.left < 1
    try:
        client.allowance.spend()
        await client.obey(read_command(data))
    except ImperialError as error:
        client.send_error(error)
    if flooding:
        client.close(TOO_MUCH)


async def _send(socket: WebSocket, client: Client) -> None:
    # A RuntimeError is how uvicorn says that it has closed the socket itself.
    with suppress(WebSocketDisconnect, RuntimeError):
        while isinstance(text := await client.outbox.get(), str):
            await socket.send_text(text)
        await socket.close(text)
