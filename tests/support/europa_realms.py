"""Changes to a position on Europa's map, for the charts that a realm plays at home."""

from plancia.games.europa.map import ownership
from plancia.games.europa.map.church import curia_track
from plancia.ui.i18n import say, sentences

FRANCE, CASTILE, ENGLAND, AUSTRIA = range(4)


def owning(play, realm, *provinces):
    with play.changing():
        ownership.set_owner(play.reader, provinces, realm)
    return play


def with_pieces(play, piece, seat, *places):
    with play.changing() as state:
        for place in places:
            state.add(piece, place, seat, 1)
    return play


def with_curia(play, *holders):
    """Fills the slots after Roma's."""
    with play.changing() as state:
        state.curia = ["none", *holders]
        state.curia = curia_track.track_of(play.game)
    play.game.curia.controller, play.game.curia.uncontested = curia_track.control(state.curia, state.realms)
    return play


def grounds(play):
    """Returns the reasons of the answers that the app gave itself."""
    return " ".join(sentences(event.why) for event in play.events if event.known is not None)


def asked(play):
    return say(play.question.text)
