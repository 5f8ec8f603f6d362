from tests.campaigns.acts import url, words


def test_many_rolls_are_counted_and_folded_and_none_is_left_out(gm_client, seated_lisa):
    seated_lisa.rolls.all().delete()
    labels = [f"Throw{number:02}" for number in range(35)]
    for label in labels:
        seated_lisa.rolls.create(label=label, expression="d10", results=[1], source="table")
    page = gm_client.get(url("review", seated_lisa))
    text = words(page)
    assert [line.roll.label for line in page.context["report"].rolls_in_view] == labels[25:]
    assert "New rolls 35 Rerolls 0 Table dice 35" in text
    assert "1 to 20 of 25 earlier rolls Throw24" in text
    assert "21 to 25 of 25 earlier rolls Throw04" in text
    assert [text.count(label) for label in labels] == [1] * 35
