"""PEACE on the map, and the peace that a person makes."""

import pytest

from plancia.games.europa.map import tokens
from tests.games.europa.map.wars import AUSTRIA, CASTILE, ENGLAND, FRANCE, at_war, owners, owning, restless, unrest
from tests.support.europa_map import on_map


def peace(play):
    return play.at("peace start")


def truces(play, realm):
    return play.reader.partners(realm, "truces")


def test_case_5_castile_annexes_granada_and_makes_andalucia_a_core():
    play = peace(at_war("castile", "granada", army_in="andalucia", army=5, power=8).at("siege 1"))
    assert play.done and play.headline == "Castile annexes Granada"
    assert owners(play, "gibraltar", "granada") == ["castile"] * 2 and play.game.map.occupiers == {}
    assert play.mat("power prestige claims unrest wars truces") == (5, 4, [], 0, [], [])
    assert play.game.map.of("cores", CASTILE) == {"andalucia": 1}


def test_with_nothing_occupied_it_is_a_white_peace_and_a_truce():
    play = peace(at_war("castile", "england"))
    assert (play.bot.prestige, play.seats[ENGLAND].prestige) == (-1, -1)
    assert truces(play, "castile") == ["england"] and not play.seats[ENGLAND].wars


def test_annexing_takes_the_rest_but_not_what_a_third_party_occupies_and_frees_the_vassals():
    play = at_war("austria", "bohemia", taken=["praha", "olomouc"])  # Tax 3 of a strength of 6
    peace(at_war("england", "bohemia", taken=["rudohori"], play=play))
    assert owners(play, "praha", "olomouc", "budejovice", "rudohori") == ["austria"] * 3 + ["bohemia"]
    assert unrest(play) == ["olomouc", "praha"] and play.bot.prestige == 4 and truces(play, "austria") == ["bohemia"]
    alone = peace(at_war("austria", "bohemia", taken=["praha", "olomouc"]))
    assert alone.reader.is_npr("silesia") and not alone.bot.truces


def test_only_a_person_as_emperor_loses_authority_for_annexing_a_member_of_their_faith():
    assert peace(at_war("austria", "salzburg", taken=["salzburg"])).game.authority == 3
    for enemy, authority in (("salzburg", 2), ("navarra", 3)):
        play = at_war("austria", enemy, play=on_map(people=("austria",)))
        assert play.start("make-peace", AUSTRIA).answer("annex").game.authority == authority


def test_a_plus_one_token_counts_as_taken():
    def annexes(tokens_on):
        play = at_war("austria", "bohemia", taken=["praha"])
        play.bot.wars[0].strength = 6
        play.game.map.plus_one += tokens_on
        return "peace 3" in peace(play).path

    assert annexes(["praha"]) and not annexes([])


def test_losing_an_active_ally_costs_2_prestige():
    play = at_war("castile", "portugal", taken=["lisboa", "porto"])
    play.seats[ENGLAND].allies[0].active = True
    assert peace(play).mat("prestige allies marriages", ENGLAND) == (-2, [], [])


def test_a_capital_goes_back_at_a_price_and_the_rest_is_kept_with_its_unrest():
    play = peace(at_war("castile", "aragon", taken=["valencia", "barcelona"], power=1))
    assert owners(play, "valencia", "barcelona") == ["aragon", "castile"] and unrest(play) == ["barcelona"]
    assert play.mat("power prestige") == (5, 3) and truces(play, "castile") == ["aragon"]
    assert "Remove the Occupied token from Barcelona" in play.moves


def test_a_vassals_capital_is_kept_and_counts_as_the_enemys_core():
    play = peace(at_war("castile", "aragon", taken=["napoli"]))
    assert owners(play, "napoli") == ["castile"] and play.bot.prestige == 2


def test_bots_swap_the_largest_equal_tax_regaining_the_best_and_giving_the_worst():
    taken = ["bordeaux", "caux", "maine", "normandie"]
    play = peace(at_war("castile", "england", taken=taken, lost=["sevilla"], army=3))
    assert owners(play, "sevilla", *taken) == ["castile", "castile", "england", "england", "castile"]
    assert "Remove the red Large Town from Bordeaux" in play.moves
    assert [claim.area for claim in play.seats[ENGLAND].claims] == ["aquitaine"]  # Tax 6, against 5


def test_what_cannot_be_swapped_is_ceded():
    play = peace(at_war("castile", "england", taken=["bordeaux"], lost=["galicia"], army=3))
    assert owners(play, "bordeaux", "galicia") == ["castile", "england"]
    assert "leon" in [claim.area for claim in play.bot.claims] and play.seats[ENGLAND].prestige == 1


def test_an_active_allys_provinces_count_with_its_side():
    play = at_war("castile", "england", taken=["porto"], army=3)
    with play.changing():
        play.seats[ENGLAND].allies[0].active = True
    assert owners(peace(play), "porto") == ["castile"] and not play.seats[ENGLAND].allies[0].active
    assert truces(play, "castile") == ["england"]
    assert any(f"province/lisboa/allies/{ENGLAND}" in event.marks for event in play.events)


def test_rebels_in_its_areas_keep_it_from_enforcing_peace():
    play = restless(at_war("castile", "aragon", taken=["barcelona"]), rebels={"leon": 2})
    assert peace(play).through("peace") == "start 1 2 4 10 12 15 27" and play.bot.wars


@pytest.mark.parametrize(("towns", "ends"), [(["burgos"], True), (["sevilla"], False)])
def test_unrest_in_a_claimed_area_does_not_make_it_weary(towns, ends):
    play = peace(restless(at_war("castile", "aragon", taken=["barcelona"], army=0), *towns))
    assert (not play.bot.wars, not play.game.map.occupiers) == (ends, ends)


def test_a_core_token_counts_as_a_claim():
    play = restless(at_war("castile", "aragon", taken=["barcelona"], army=0), "burgos")
    with play.changing() as state:
        state.set_count("cores", "castile", CASTILE, 1)
    assert peace(play).bot.wars


def test_a_surrender_gives_everything_back():
    play = peace(at_war("england", "france", taken=["paris"], lost=["caux"])).answer(True)
    assert (play.game.map.occupiers, play.bot.prestige, unrest(play)) == ({}, 6, [])


def test_a_poor_person_gets_back_the_capital_and_the_worst_up_to_5_tax():
    taken = ["paris", "champagne", "orleans", "berry", "poitou"]  # which leaves France 8 of its 16
    play = peace(at_war("england", "france", taken=[*taken, "toulouse"], army=6)).answer(False, 3)
    assert play.done and play.bot.prestige == 10
    assert owners(play, *taken, "toulouse") == ["france", "england", "england", "france", "france", "france"]
    richer = peace(at_war("england", "france", taken=taken, army=6)).answer(False, 3)
    assert "peace 9" not in richer.path and owners(richer, "paris", "berry") == ["france", "england"]


def test_an_overruled_annexation_goes_on_to_the_capitals_return():
    play = peace(at_war("castile", "granada", taken=["granada"])).overrule("peace.ask.annexes").answer(False)
    assert play.done and owners(play, "granada") == ["granada"] and truces(play, "castile") == ["granada"]


def test_what_is_occupied_goes_back_when_a_third_party_ends_the_war():
    play = at_war("england", "aragon", taken=["napoli"], play=on_map())
    play.seats[ENGLAND].allies[0].active = True
    at_war("castile", "aragon", taken=["valencia", "barcelona", "zaragoza", "mesina", "palermo", "malta"], play=play)
    peace(play).start("after-peace")
    assert play.game.map.occupiers == {} and not play.seats[ENGLAND].allies[0].active


def person_at_war(enemy, **occupied):
    return at_war("france", enemy, **occupied).start("make-peace", FRANCE)


def test_a_person_keeps_the_present_borders_but_the_capital():
    play = person_at_war("burgundy", taken=["bourgogne", "artois"]).answer("board")
    assert owners(play, "bourgogne", "artois") == ["burgundy", "france"] and play.game.map.occupiers == {}
    assert play.done and truces(play, "france") == ["burgundy"] and not play.seats[FRANCE].wars


def test_a_person_clicks_their_gains_even_without_having_entered_the_sieges():
    play = person_at_war("burgundy").answer("some", "picardie", "none")
    assert play.done and owners(play, "picardie") == ["france"] and play.moves == []


def test_a_person_annexes_or_makes_a_vassal_without_a_truce():
    annexed, vassal = (person_at_war("portugal", taken=["lisboa"]).answer(terms) for terms in ("annex", "vassal"))
    assert owners(annexed, "porto") == ["france"] and vassal.reader.holdings.vassals("france") == ["portugal"]
    for play in (annexed, vassal):
        assert (truces(play, "france"), play.seats[ENGLAND].allies, play.game.map.occupiers) == ([], [], {})


def test_a_persons_war_can_go_on():
    assert person_at_war("burgundy", taken=["artois"]).answer("none").seats[FRANCE].wars


def test_two_people_are_asked_once_about_their_war():
    play = at_war("england", "france", play=on_map(people=("france", "england")))
    assert play.start("make-peace", ENGLAND).done
    assert play.start("make-peace", FRANCE).answer("back").done and not play.seats[ENGLAND].wars


def test_a_person_enforces_peace_on_a_bot_by_clicks():
    play = person_at_war("england", taken=["caux", "maine", "london"], lost=["berry"])
    play.answer("enforce", "some", "caux", "none")
    assert play.done and owners(play, "caux", "maine", "london", "berry") == ["france", "england", "england", "france"]
    england = play.seats[ENGLAND]
    assert (england.power, england.wars, [claim.area for claim in england.claims]) == (7, [], ["brittany_normandy"])


def test_a_claim_is_fulfilled_in_the_best_area_first_while_cores_last():
    play = owning(at_war("austria", "granada"), "austria", "praha", "olomouc", "budejovice", "rudohori")
    owning(play, "austria", "aberdeen", "ayrshire", "lothian", "perth")
    play.bot.claims = [tokens.new_claim(play.reader, n, area) for n, area in enumerate(("scotland", "bohemia"), 1)]
    play.bot.power = 1
    assert peace(play).game.map.of("cores", AUSTRIA) == {"bohemia": 1} and play.mat("prestige claims") == (3, [])
