"""Plays games in forked children and kills each with SIGKILL: `killing.py KILLS SAVE...`. Prints a line of JSON a kill.

It is a program of its own, since a process that has started Qt's threads cannot fork safely.
"""

import json
import os
import signal
import sys
import time
import zlib
from contextlib import closing
from itertools import count
from pathlib import Path
from random import Random

import msgspec

from plancia.match.match import Match
from plancia.storage.format import journal_of

MOMENTS = ("any", "statement", "commit")


def mark(number, position):
    return f"{number}:{zlib.crc32(msgspec.json.encode(position))}"


def play(path, random, moment, tell):
    match = Match.open(path)
    file, append, move = match.file, match.file.append, match.file.move_cursor
    doomed, statements = random.randrange(3, 30), count()

    def appending(after, checkpoint, outcome):
        tell("writing", mark(after + 1, checkpoint.position))
        append(after, checkpoint, outcome)

    def moving(number):
        tell("writing", mark(number, file.checkpoint(number).position))
        move(number)

    def trace(statement):
        if moment == "statement" and file._database.in_transaction and next(statements) == doomed:
            os.kill(os.getpid(), signal.SIGKILL)
        if statement == "COMMIT":
            tell("commit", "")

    file.append, file.move_cursor = appending, moving
    file._database.set_trace_callback(trace)
    while True:
        tell("shown", mark(file.cursor, file.checkpoint(file.cursor).position))
        if match.outcome.question is None:
            match.go_to(file.cursor // 2)
        elif random.random() < 0.2:
            match.undo()
        else:
            match.answer(match.outcome.question.random_answer(random))


def kill(path, seed):
    random, (heard, told) = Random(seed), os.pipe()
    moment = random.choice(MOMENTS)
    if not (child := os.fork()):
        try:
            play(path, random, moment, lambda *words: os.write(told, " ".join(words).encode() + b"\n"))
        finally:
            os._exit(1)
    os.close(told)
    with os.fdopen(heard) as pipe:
        lines = [pipe.readline()]
        if moment != "statement":
            while moment == "commit" and lines[-1] and not lines[-1].startswith("commit"):
                lines.append(pipe.readline())
            time.sleep(random.uniform(0, 0.01 if moment == "any" else 0.001))  # any moment must pass
            os.kill(child, signal.SIGKILL)
        lines += pipe
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    said = [line.split() for line in lines if line.startswith(("shown", "writing"))]
    last_shown = max(at for at, (what, _) in enumerate(said) if what == "shown")
    journal = journal_of(path).read_bytes() if journal_of(path).exists() else None
    with closing(Match.open(path, writable=random.random() < 0.5)) as match:
        match.file.check_structure()
        found = mark(match.file.cursor, match.file.checkpoint(match.file.cursor).position)
    return {
        "game": path.stem,
        "status": status,
        "in_write": journal is not None and said[-1][0] == "writing",
        "rolled_back": bool(journal and journal[0]),
        "allowed": [which for _, which in said[last_shown:]],
        "found": found,
    }


if __name__ == "__main__":
    saves = [Path(name) for name in sys.argv[2:]]
    for seed in range(int(sys.argv[1])):
        print(json.dumps(kill(saves[seed % len(saves)], seed)), flush=True)
