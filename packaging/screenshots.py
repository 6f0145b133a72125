"""Makes the pictures in docs/images from the real window: `.venv/bin/python packaging/screenshots.py`."""

import os
import tempfile
from contextlib import closing
from itertools import count
from pathlib import Path
from random import Random

from plancia import cli
from plancia.engine.questions import Numbers, Pick
from plancia.engine.text import text
from plancia.games import rules_of
from plancia.games.river.setup import Player, new_game
from plancia.match.match import Match

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"


def play_river(path: Path) -> None:
    """Up to a BOT's delivery in mid-game, in a turn in which it has built."""
    players = [Player("BOT", "crab", bot=True), Player("Marta", "scorpion", bot=False)]
    random = Random(4)
    with closing(Match.create(path, rules_of("river"), new_game(players), seed=11)) as match:
        previous = ""
        while question := match.outcome.question:
            if previous == "river.ask.end-tile" and match.scene().latest.turn.round >= 6:
                return
            previous = question.text.key
            if isinstance(question, Pick):
                likely = [option for option in question.options if not option.unlikely]
                weights = [12 if option.refusal else 1 for option in likely]
                match.answer(random.choices(likely, weights)[0].id)
            else:
                match.answer(question.random_answer(random))


def play_europa(path: Path) -> None:
    """Up to a question of the Diplomacy chart in round 3, with no Event changing anything."""
    rules, random = rules_of("europa"), Random(1)
    game = rules.bot_game(rules.load_facts(), 4)
    game.seats[2].bot = False
    with closing(Match.create(path, rules, game, seed=5)) as match:
        while question := match.outcome.question:
            latest = match.scene().latest
            if question.text.key.startswith("europa.q.diplomacy") and latest.turn.round >= 3 and not latest.after.walk:
                return
            if question.text.key == "europa.ask.person":
                match.answer("pass" if latest.after.seats[2].event_taken else "event")
            elif isinstance(question, Numbers):
                match.answer([amount.start for amount in question.amounts])
            else:
                match.answer(question.random_answer(random))


def play_power(path: Path) -> None:
    """Up to a person's turn in round 2, just after a bot's merger."""
    rules, random = rules_of("power"), Random(1)
    for seed in count(1):
        game = rules.levelled_game(rules.load_facts(), ["easy"] * 4)
        game.seats[3].name, game.seats[3].level = "Marta", ""
        with closing(Match.create(path, rules, game, seed=seed)) as match:
            while question := match.outcome.question:
                turn = match.scene().latest.turn
                merged = turn.title.values.get("action") == text("power.deed.merge")
                if merged and turn.round == 2 and question.text.key == "power.ask.action":
                    return
                match.answer(question.random_answer(random))


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        os.environ["PLANCIA_HOME"] = home
        for game, play in (("river", play_river), ("europa", play_europa), ("power", play_power)):
            save = Path(home) / f"{game}.plancia"
            play(save)
            for language, theme in (("en", "light"), ("it", "dark")):
                picture = IMAGES / f"{game}-{language}.png"
                cli.main([str(save), "--lang", language, "--theme", theme, "--screenshot", str(picture)])


if __name__ == "__main__":
    main()
