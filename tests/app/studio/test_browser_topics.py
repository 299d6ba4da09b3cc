"""A teacher chooses topics of maths by age, mixes them and sets their options."""

from tests.app.studio.editors import expect, field, saved


def test_topics_are_offered_by_age_and_can_be_mixed_and_narrowed(studio, tab):
    page = tab(client := studio("pages:\n  - {age: 7, questions: {multiply: [2, 5]}}\n"))
    questions, picker = field(page, "questions"), page.locator("#picker")
    expect(questions.get_by_role("textbox", name="Times tables")).to_have_value("2, 5")
    questions.get_by_role("textbox", name="Numbers").fill("2..9")
    assert "questions: {multiply: {numbers: 2..9}}" in saved(page, client)

    questions.get_by_role("button", name="Mix in another topic").click()
    expect(picker.get_by_role("heading").first).to_have_text("Topics for age 7")
    expect(picker.locator(".tiles").first).to_contain_text("Money")
    expect(picker.locator(".tiles").last).to_contain_text("Powers")
    assert picker.locator("img").first.evaluate("image => image.decode().then(() => image.naturalWidth)")
    picker.get_by_role("button", name="Time").click()
    questions.get_by_role("button", name="Options").click()
    questions.get_by_role("checkbox", name="Clocks").check()
    assert "{mix: [{multiply: {numbers: 2..9}}, {time: {ask: [clocks]}}]}" in saved(page, client)

    questions.get_by_role("checkbox", name="Clocks").uncheck()
    questions.get_by_role("button", name="Remove Multiplying").click()
    assert "questions: time}" in saved(page, client)
