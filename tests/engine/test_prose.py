from casenight.engine.prose import percent


def test_rounding_never_makes_a_doubt_look_like_a_certainty():
    said = [percent(chance) for chance in (0, 0.004, 0.125, 0.996, sum([0.1] * 10), 1)]
    assert said == ["0%", "under 1%", "13%", "over 99%", "100%", "100%"]


def test_a_half_rounds_up_however_it_was_summed():
    assert {percent(0.125 + error) for error in (-1e-16, 0, 1e-16)} == {"13%"}
