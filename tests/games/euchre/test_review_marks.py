"""Decisions are judged on what their seat knew, and only clear losses are marked."""

import pytest

from bot.games.euchre.model.moves import Pass
from bot.games.euchre.model.result import Verdict
from bot.games.euchre.review import marks
from bot.games.euchre.review.marks import Judgement, costliest, judge
from bot.games.euchre.search.prospect import Prospect
from tests.games.euchre.table import GAME, Table


def judged(table, text):
    view = table.view(table.to_act[0])
    return judge(view, GAME.parse(view, text))


def test_going_alone_with_nothing_is_costly():
    judgement = judged(Table("9S TS 9C TC 9D", up="AH"), "call H alone")
    assert judgement.costly
    assert judgement.best == Pass()
    # It is all but certain to be euchred, for 2, and a pass cannot lose more than 4.
    assert 0.5 < judgement.gap < 4


def test_trumping_a_partners_winner_with_the_right_bower_is_costly():
    table = Table("9S 9C TC 9D TD | AS KC QC KD QD | TS AH KH QH JD | JH 9H JC AC AD", up="TH")
    table.do("pass, pass, call H, discard JC, play 9S, play AS, play TS")
    judgement = judged(table, "play JH")
    assert judgement.costly
    assert str(judgement.best) != "play JH"


def test_a_sound_call_that_is_euchred_is_judged_as_when_it_wins():
    hand = "JH JD TH 9S 9C"
    unlucky = Table(f"{hand} | AC KC AD KD QD | TS JS QS TC 9D | AH KH QH AS QC", up="9H")
    lucky = Table(f"{hand} | AC KC AD KD QD | AH KH QH AS QC | TS JS QS TC 9D", up="9H")
    judgement = judged(unlucky, "call H")
    assert judged(lucky, "call H") == judgement
    assert not judgement.costly
    unlucky.do("call H, discard QC").play("JH QD 9D 9H  JD KD TC QH  9S AD TS AS  AH TH KC JS  KH 9C AC QS")
    assert unlucky.result.verdict is Verdict.EUCHRED


def test_a_rule_of_thumbs_score_is_not_passed_off_as_points():
    table = Table("9S TS 9C TC 9D", up="AH", farmers_hand="redeal")
    assert len(table.legal()) == 2
    assert judged(table, "pass") is None


@pytest.mark.parametrize(
    ("gap", "noise", "costly", "close"),
    [(0.3, 0.01, True, False), (0.3, 0.15, False, True), (0.06, 0, False, True), (0, 0.1, False, False)],
)
def test_a_gap_that_is_small_or_may_be_noise_is_close(monkeypatch, gap, noise, costly, close):
    table = Table(up="AH")
    view = table.view(0)
    prospects = {
        GAME.parse(view, "call H"): Prospect(view, 1, 0, {}),
        Pass(): Prospect(view, 1 - gap, noise, {}),
    }
    monkeypatch.setattr(marks.search, "prospects", lambda *_: prospects)
    judgement = judged(table, "pass")
    assert (judgement.costly, judgement.close) == (costly, close)


def test_only_the_three_costliest_are_marked():
    gaps = {"a": 0.5, "b": 2, "noisy": 3, "c": 0.2, "d": 1}
    judgements = {key: Judgement(Pass(), "", gap, 0, key != "noisy") for key, gap in gaps.items()}
    assert costliest(judgements) == ["b", "d", "a"]
