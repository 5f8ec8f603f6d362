from tests.characters.any_draft import sample

SIZE = 500


def with_a_full_section(game, section):
    """The game's sample, under rules that fill a section with copies named House 0, House 1 and so on."""
    draft = sample(game)
    rules, catalogue = draft.rulebook, draft.rulebook.catalogue
    own = list(catalogue.by_key(section).values())
    added = [
        own[n % len(own)].changed(key=f"house-{n}", name=f"House {n}", origin="house")
        for n in range(SIZE - len(own))
    ]
    full = catalogue.with_entries(catalogue.model_validate({section: added}))
    game.adopt(draft, rules.model_validate({"options": rules.options, "catalogue": full}))
    return draft
