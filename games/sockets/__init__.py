"""Websockets: the wire format, the consumer and who may connect."""
