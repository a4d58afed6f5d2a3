"""What outlives a process (the store) and what passes between processes (the bus).

Nothing here knows a game or the shape of a room: those are bytes that the tables hand over.
"""
