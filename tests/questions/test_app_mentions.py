import pytest

from knowledge.questions.app_mentions import take_apps


@pytest.mark.parametrize(
    ("question", "apps"),
    [
        ("is bakery vulnerable?", {"bakery"}),
        ("is bakery or storefront affected by CVE-2031-1234?", {"bakery", "storefront"}),
        ("are storefront and bakery vulnerable?", {"bakery", "storefront"}),
        ("apart from bakery, are we vulnerable?", {"storefront", "payroll"}),
        ("is anything other than bakery or payroll vulnerable?", {"storefront"}),
        ("are we vulnerable?", set()),
    ],
)
def test_every_app_that_is_meant_is_asked_about(shelf, question, apps):
    with shelf.context(question) as context:
        found, text = take_apps(
            question, ["bakery", "storefront", "payroll"], context.directory, context.index
        )
    assert set(found) == apps
    assert not any(app in text for app in ("bakery", "storefront", "payroll"))
