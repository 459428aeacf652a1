#!/usr/bin/env python3
"""Usage: examples/play-race.py CHECKOUT LOG

Plays a race of Ocarina of Time through `smtroid serve`, as a tracker would. The spoiler log only
stands in for the game: the server is told the settings string, and then what the racer comes to
see. Each round, the racer checks all that is available and reads a few more gossip stones.
SMTROID names the program, if it is not on PATH.
"""
import json
import os
import subprocess
import sys

HINTS_A_ROUND = 4
# What a racer learns at the start, or here is simply told.
TOLD = ("randomized_settings", ":randomized_starting_items", "dungeons", "empty_dungeons",
        "trials", "songs", "boulders")


class Server:
    def __init__(self, checkout):
        command = [os.environ.get("SMTROID", "smtroid"), "serve", "--data", checkout]
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                                        text=True)

    def ask(self, **query):
        print(json.dumps(query), file=self.process.stdin, flush=True)
        reply = json.loads(self.process.stdout.readline() or sys.exit(2))
        if "error" in reply:
            sys.exit(reply["error"])
        return reply


def race(checkout, path):
    with open(path, encoding="utf-8") as file:
        log = json.load(file)
    stones = Server(checkout).ask(ask="go-mode", definition="held", seed=path, hints=True)
    stones = stones["query"]["knowledge"]
    entrances = log.get("entrances") or {}

    tracker = Server(checkout)
    seed = {key: log[key] for key in (":version", ":settings_string", *TOLD) if key in log}
    seed.update(found={}, entrances={})
    collected, hints = [], []
    while True:
        known = {"seed": seed, "collected": collected, "brief": True}
        answer = tracker.ask(ask="go-mode", knowledge=hints, **known)
        state = answer.get("state", answer["verdict"])
        print(f"{len(collected):4} checks, {len(hints):2} hints: {state}", flush=True)
        if answer["verdict"] == "yes":
            for errand in answer["fetch"]:
                print(f"Fetch {errand.get('item', 'what is')} at: {', '.join(errand['in'])}")
            return

        available = tracker.ask(ask="available", **known)
        exits = {name: entrances[name] for name in available.get("exits", []) if name in entrances}
        if not available["locations"] and not exits:
            # A log lists each pair of entrances in one direction only.
            if seed["entrances"] == entrances:
                sys.exit("Nothing is left to check.")
            exits = entrances
        seed["entrances"].update(exits)
        collected += available["locations"]
        seed["found"] = {name: log["locations"][name] for name in collected
                         if name in log["locations"]}
        hints = stones[:len(hints) + HINTS_A_ROUND]


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    race(*sys.argv[1:])
