from tests.campaigns.acts import approve, bring_in, configure, level, send_back, shift_a_point, url


def tasks(client):
    return [task.text for task in client.get("/").context["tasks"]]


def test_each_person_sees_what_waits_for_them(ann_client, gm_client, crewmate_client, campaign, lisa):
    def waiting():
        return tasks(ann_client), tasks(gm_client)

    assert waiting() == (["You have no character here yet"], [])
    bring_in(ann_client, campaign, lisa)
    assert waiting() == (["Lisa Freeman is not submitted yet"], [])
    ann_client.post(url("submit", lisa))
    assert waiting() == ([], ["Lisa Freeman is waiting for your review"])
    assert tasks(crewmate_client) == ["You have no character here yet"]
    send_back(gm_client, lisa)
    assert waiting() == (["The GM asks for changes to Lisa Freeman"], [])
    assert lisa.step_url("skills") in ann_client.get("/").text
    approve(gm_client, lisa)
    assert waiting() == ([], [])
    shift_a_point(ann_client, lisa)
    assert waiting() == (["Lisa Freeman has changes to submit"], [])
    configure(gm_client, campaign, needs_approval=None)
    ann_client.post(url("hero-level", lisa), {"level": level(campaign, "Veteran").pk, "reason": "Old"})
    assert waiting() == ([], ["ann asks for the Veteran hero level for Lisa Freeman"])
    configure(gm_client, campaign, archive="")
    assert waiting() == ([], [])
