"""HTTP and WebSocket routes, identity, limits and the built client."""
