from tests.support.api import events, import_file, values

SHEET = b"Datum;Parameter;Wert;Einheit\n03.04.2024;Leukozyten;5,2;/nl\n;Gewicht;80,5;kg\n"


def test_an_ambiguous_sheet_waits_for_its_option_and_is_then_counted_once(client):
    refused = import_file(client, SHEET)
    assert refused["status"] == "failed"
    assert "03.04.2024" in refused["error"]
    assert not events(client)

    job = import_file(client, SHEET, dateOrder="dmy")
    assert (job["status"], job["format"], job["added"]) == ("complete", "spreadsheet", 2)
    assert values(client, "white blood cells", unit="10^9/L") == [5.2]
    assert values(client, "weight") == [80.5]
    assert {event["date"] for event in events(client)} == {"2024-04-03"}
    assert import_file(client, SHEET, dateOrder="dmy")["added"] == 0
