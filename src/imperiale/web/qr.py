"""Links as QR codes."""

import io

import segno
from fastapi import Response


def qr_response(link: str) -> Response:
    """Black on white in either theme, as not every camera reads the reverse."""
    image = io.BytesIO()
    segno.make_qr(link, error="m").save(image, kind="svg", light="#fff", omitsize=True, xmldecl=False)
    return Response(image.getvalue(), media_type="image/svg+xml")
