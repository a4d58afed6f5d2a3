"""Bots that misbehave."""

import os

import numpy as np


def raises(state):
    return 1 / 0


def cheats(state):
    return {"type": "peek"}


def returns_a_set(state):
    return {"type"}


def dies(state):
    os._exit(3)


def stalls(state):
    print("thinking")
    offer = state["prompt"]["offers"][0]
    return {"type": "show", "card": offer["card"][0]} if "card" in offer else {"type": "end"}


def uses_numpy(state):
    offer = state["prompt"]["offers"][0]
    if offer["type"] == "arrange":
        return {"type": "arrange", "cards": np.arange(1, 6)}
    return {
        field: np.array(values)[() if field == "type" else 0] for field, values in offer.items()
    }
