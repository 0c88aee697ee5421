"""The JSON of docs/protocol.md, as types. scripts/wire_types.py makes the page's wire.d.ts of them."""
