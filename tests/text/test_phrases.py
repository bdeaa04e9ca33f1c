from bot.values.phrases import counted, listed


def test_names_are_listed_as_people_say_them():
    assert listed([]) == ""
    assert listed(["Ann"]) == "Ann"
    assert listed(iter(["Ann", "Bo"])) == "Ann and Bo"
    assert listed(["Ann", "Bo", "Cy"], "or") == "Ann, Bo or Cy"


def test_only_one_of_a_thing_is_singular():
    assert [counted(n, "point") for n in (-1, 0, 1, 2)] == ["-1 point", "0 points", "1 point", "2 points"]
    assert counted(1000, "chip") == "1,000 chips"
    assert counted(2, "Benny", "Bennies") == "2 Bennies"
