from cardgen.model.upp import values_in_upp, write_upp


def test_a_upp_is_hex():
    assert write_upp([10, 8, 6, 11, 9, 7]) == "A86B97"
    assert values_in_upp("0HJNPZ-7") == [0, 17, 18, 22, 23, 33]
