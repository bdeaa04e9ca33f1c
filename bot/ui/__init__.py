"""The Discord side of the runtime: the client, replies, routing, payloads and errors."""
