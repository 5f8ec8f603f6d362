from sfrpg_site.accounts.forms import NewPasswordForm, SignUpForm


def test_a_weak_password_is_faulted_under_the_first_field(ann):
    assert list(SignUpForm({"username": "doc", "password1": "doc", "password2": "doc"}).errors) == [
        "password1"
    ]
    assert list(NewPasswordForm(ann, {"new_password1": "a", "new_password2": "a"}).errors) == [
        "new_password1"
    ]


def test_a_slip_in_the_repeat_and_a_bad_username_are_explained(db):
    errors = SignUpForm({"username": "a b", "password1": "purple-tricorder", "password2": "purple"}).errors
    assert set(errors) == {"username", "password2"}
    assert errors["username"] == ["A username has no spaces, and no signs but @ . + - _"]
