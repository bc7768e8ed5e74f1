import pytest
from playwright.sync_api import expect

from tests.support.api import events, import_file, ok, values
from tests.support.browser import HOSTILE
from tests.support.stack import PASSWORD, wait_for
from tests.support.uploads import FERRITIN, LDL, POTASSIUM, letter, model_finds, read, report

SODIUM = ("Sodium", "140", "mmol/L", "135 - 145")
SHEET = b"Date,Test,Result,Unit\n03/04/2024,Glucose,95,mg/dL\n05/06/2024,Glucose,99,mg/dL\n"
QUESTIONS = {
    "decimal.csv": ("Date;Test;Result;Unit\n2024-06-05;TSH;1,204;mIU/L\n", "With a comma"),
    "fitbit.csv": ('Body\nDate,Weight,BMI,Fat\n"2024-06-05","171.2","24.1","0"\n', "Pounds"),
    "both.csv": ("Date,Name,Test,Result\n2024-06-05,Ann,HDL,61\n2024-06-05,Bob,HDL,38\n", "Bob"),
}
LETTER = letter(
    ["Clinic letter", "Date of visit: 18 June 2024", "Her knee is better."], ["Page two"]
)


def choose(page, files):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Choose files").click()
    chooser.value.set_files(
        [{"name": name, "mimeType": "", "buffer": content} for name, content in files.items()]
    )


def drop(page, folder):
    """As the desktop does it: an event made by a script holds no folder."""
    browser = page.context.new_cdp_session(page)
    data = {"items": [], "files": [str(folder)], "dragOperationsMask": 1}
    for step in ("dragEnter", "dragOver", "drop"):
        browser.send("Input.dispatchDragEvent", {"type": step, "x": 200, "y": 300, "data": data})


def line(within, name):
    return within.get_by_role("listitem", name=name, exact=True)


def press(within, name):
    within.get_by_role("button", name=name).click()


def outlined(page):
    """Where the outline stands, as fractions of the picture."""
    outline = page.get_by_role("img", name="The value, outlined")
    expect(outline).to_be_in_viewport()
    box, sheet = outline.bounding_box(), page.get_by_alt_text("of the original").bounding_box()
    return [(box["x"] - sheet["x"]) / sheet["width"], (box["y"] - sheet["y"]) / sheet["height"]]


def test_many_files_reach_the_record_and_each_doubt_is_asked(visit, person, tmp_path):
    visit.allow_refusal(422)
    page = visit.open(person, "/uploads")
    expect(page.get_by_text("sent nowhere else")).to_be_visible()
    files = {
        HOSTILE: report(LDL),
        "locked.pdf": report(FERRITIN, collected="20 June 2024", password="sésame"),
        "either.pdf": report(SODIUM, collected="03/04/2024", lab="Southfield Laboratory"),
        "glucose.csv": SHEET + b"last spring,Glucose,91,mg/dL\n",
        "cut.pdf": report(LDL)[:900],
    }
    choose(page, files)
    for name, (content, _) in QUESTIONS.items():
        (tmp_path / name).write_text(content)
    with (tmp_path / "vast.zip").open("wb") as sparse:
        sparse.truncate(5 * 1024**3)
    drop(page, tmp_path)
    added = page.get_by_role("list", name="Files just added")
    expect(page.get_by_text("8 files need your attention")).to_be_visible()
    expect(line(added, "cut.pdf")).to_contain_text("cut short")
    expect(line(added, "vast.zip")).to_contain_text("limit of 4,096 MB")
    expect(added).not_to_contain_text("--date-order")
    assert (values(person, "LDL"), len(events(person))) == ([141], 1)
    visit.audit("uploads-questions")
    visit.assert_inert()

    page.get_by_label("The PDF's password").fill("sésame")
    press(page, "Unlock")
    for name, (_, answer) in QUESTIONS.items():
        press(line(added, name), answer)
    press(line(added, "either.pdf"), "4 Mar 2024")
    press(line(added, "glucose.csv"), "The day")
    expect(line(added, "glucose.csv")).to_contain_text("2 events added")
    expect(line(added, "either.pdf")).to_contain_text("Added to the record")
    expect(line(added, "locked.pdf")).to_contain_text("Added to the record")
    answered = [values(person, name) for name in ("TSH", "HDL", "Weight")]
    assert answered == [[1.204], [38], [171.2]]
    days = {"2024-03-04", "2024-04-03", "2024-06-05", "2024-06-18", "2024-06-20"}
    assert {event["date"] for event in events(person)} == days

    page.reload()
    sheet = line(page.get_by_role("list", name="Earlier files"), "glucose.csv")
    sheet.get_by_text("What was left out").click()
    expect(sheet.get_by_role("list", name="Left out")).to_contain_text("last spring")
    press(sheet, "Undo glucose.csv")
    press(page, "Undo import")
    expect(sheet).to_have_count(0)
    assert values(person, "Glucose") == []

    line(page, "locked.pdf").get_by_role("link", name="See the original").click()
    page.get_by_label("The PDF's password").fill("sésame")
    press(page, "Show it")
    press(page, "Ferritin")
    expect(page.get_by_role("img", name="The value, outlined")).to_be_in_viewport()


def test_a_report_is_corrected_beside_its_page_through_a_sign_out(visit, person):
    visit.allow_refusal(401)
    ok(person.put("/api/profile", json={"displayName": "Robin Other"}))
    import_file(person, report(SODIUM, ("Calcium", "9.4", "mg/dL", "8.6 - 10.2")))
    job = import_file(person, report(LDL, FERRITIN, SODIUM, POTASSIUM))
    rows = ok(person.get(f"/api/lab-uploads/{job['id']}"))["result"]["biomarkers"]
    page = visit.open(person, f"/uploads/{job['id']}")
    expect(page.get_by_text('This report names "Alex Example"')).to_be_visible()
    potassium = line(page.get_by_role("list", name="Results to check"), "Potassium")
    expect(potassium).to_contain_text(rows[3]["reviewReasons"][0])
    assert outlined(page) == pytest.approx(rows[3]["box"][:2], abs=0.003)
    visit.audit("review")

    potassium.get_by_label("Result", exact=True).fill("4,200")
    press(page, "Confirm 4 results")
    expect(potassium).to_contain_text("Write 4200 or 4.200")
    expect(potassium.get_by_label("Result", exact=True)).to_be_focused()
    potassium.get_by_label("Result", exact=True).fill("4,2")
    press(line(page, "Ferritin"), "Ferritin")
    assert outlined(page) == pytest.approx(rows[1]["box"][:2], abs=0.003)
    press(line(page, "Ferritin"), "Leave out")
    for name, result, unit in (("CRP", "<0.3", "mg/L"), (HOSTILE, "Negative", "")):
        press(page, "Add a result")
        for label, text in (("Test", name), ("Result", result), ("Unit", unit)):
            line(page, "New result").last.get_by_label(label, exact=True).fill(text)
    visit.context.clear_cookies()
    press(page, "Confirm 5 results")
    expect(page.get_by_text("Your session has ended")).to_be_visible()
    page.get_by_label("Password").fill(PASSWORD)
    page.keyboard.press("Enter")
    press(page, "Confirm 5 results")

    expect(page.get_by_text("This is in the record")).to_be_visible()
    expect(page.get_by_role("button", name="CRP")).to_contain_text("<0.3 mg/L")
    expect(page.get_by_role("button", name="Calcium")).to_contain_text("from another source")
    visit.audit("review-saved")
    visit.assert_inert()
    [event] = events(person)
    saved = {row["name"]: (row["comparator"], row["value"]) for row in event["biomarkers"]}
    assert saved == {
        "Calcium": (None, 9.4),
        "LDL Cholesterol": (None, 141),
        "Sodium": (None, 140),
        "Potassium": (None, 4.2),
        "CRP": ("<", 0.3),
        HOSTILE: (None, "Negative"),
    }


def test_waiting_reports_are_confirmed_together_dated_or_discarded(visit, person):
    first = read(person, report(LDL), name="june.pdf")
    header = ("Test", "03/04/2023", "05/06/2024", "Unit")
    twice = report(("Sodium", "138", "141", "mmol/L"), header=header, collected="05/06/2024")
    read(person, twice, name="twice.pdf")
    read(person, LETTER, name="letter.pdf")
    copy = read(person, report(LDL), name="copy.pdf")
    page = visit.open(person, f"/uploads/{copy['id']}")
    expect(page.get_by_role("link", name="first copy")).to_have_attribute(
        "href", f"/uploads/{first['id']}"
    )
    press(page, "Discard")
    press(page.get_by_role("dialog"), "Discard")

    line(page, "letter.pdf").get_by_role("link", name="Review").click()
    expect(page.get_by_text("Page 1 of 2")).to_be_visible()
    press(page, "Next page")
    picture = page.get_by_alt_text("Page 2 of the original")
    width = picture.bounding_box()["width"]
    press(page, "Zoom in")
    assert picture.bounding_box()["width"] == pytest.approx(1.5 * width, abs=1)
    with page.expect_download() as download:
        press(page, "Download the original")
    assert download.value.path().read_bytes() == LETTER
    page.get_by_label("Title").fill("Knee clinic")
    page.go_back()

    expect(line(page, "letter.pdf")).to_contain_text("Your corrections are not saved yet")
    press(page, "Select all")
    visit.audit("uploads-waiting")
    press(page, "Confirm 1 selected")
    press(page, "Save as read")
    expect(page.get_by_text("1 report saved")).to_be_visible()
    line(page, "letter.pdf").get_by_role("link", name="Review").click()
    press(page, "Confirm")

    press(page, "Confirm 2 results")
    expect(page.get_by_label("Date", exact=True).first).to_be_focused()
    visit.audit("review-dates")
    press(page, "Month first")
    press(page, "Confirm 2 results")
    expect(page.get_by_text("This is in the record")).to_be_visible()
    saved = events(person)
    assert [event["title"] for event in saved].count("Knee clinic") == 1
    days = {
        row["value"]: each["date"]
        for each in saved
        for row in each.get("biomarkers", ())
        if row["name"] == "Sodium"
    }
    assert days == {138: "2023-03-04", 141: "2024-05-06"}
    assert values(person, "LDL") == [141]


def test_hosted_readers_are_named_first_and_their_corrections_shown(visit, stack, fake_models):
    client = stack.account(provider="openai")
    ok(client.put("/api/profile", json={"displayName": "Robin Other"}))
    page = visit.open(client, "/uploads")
    expect(page.get_by_text("sent whole to Google and OpenAI")).to_be_visible()
    misread = model_finds(("Potassium", "47", "mmol/L", ""))
    with fake_models.script(misread, model_finds(POTASSIUM), marker="the attached file"):
        choose(page, {"models.pdf": report(POTASSIUM)})
        expect(page.get_by_role("link", name="Check 1 result")).to_be_visible()
    page.get_by_role("switch").uncheck()
    choose(page, {"private.pdf": report(LDL)})
    expect(line(page, "private.pdf")).to_contain_text("Added to the record")
    sent = {job["fileName"]: job["sentTo"] for job in ok(client.get("/api/imports"))["data"]}
    assert sent == {"models.pdf": ["Google", "OpenAI"], "private.pdf": []}
    press(line(page, "private.pdf"), "Undo this import")
    press(page, "Undo import")
    expect(line(page, "private.pdf")).to_have_count(0)
    assert values(client, "LDL") == []

    page.get_by_role("link", name="Check 1 result").click()
    expect(page.get_by_text("Verified, with 1 correction")).to_be_visible()
    expect(page.get_by_role("list", name="Corrections")).to_contain_text("47 mmol/L became 42")


@pytest.mark.parametrize("visit", ["desk"], indirect=True)
def test_a_file_that_meets_a_rate_limit_waits_and_is_sent_again(visit, person):
    visit.allow_refusal(429)
    page = visit.open(person, "/uploads")
    later = {"error": "The limit is 600 uploads a minute.", "code": "rate_limited"}
    refused = []

    def refuse_the_first(route):
        if route.request.method != "POST" or refused:
            return route.fallback()
        refused.append(route.request)
        return route.fulfill(status=429, json=later, headers={"Retry-After": "0.1"})

    page.route("**/api/imports", refuse_the_first)
    choose(page, {"glucose.csv": b"Date,Test,Result,Unit\n2024-06-05,Glucose,99,mg/dL\n"})
    page.wait_for_event("response", lambda response: response.status == 202)
    assert len(refused) == 1
    wait_for(lambda: events(person))
    assert values(person, "Glucose") == [99]
