import pytest

from historian_record.dosing import dose_of, shown_regimen
from historian_record.sigs import frequency_in


@pytest.mark.parametrize(
    ("strength", "sig", "milligrams"),
    [
        ("40 MG", "Take 0.5 tablets (20 mg total) by mouth daily", 20),
        ("", "2 tablets (100 mg total)", 100),
        ("40 mg", "0.5 tablet (20 mg)", 20),
        ("", "half of 10 mg", 5),
        ("", "half a 10 mg tablet", 5),
        ("", "2 x 10 mg", 20),
        ("", "two 10 mg tablets", 20),
        ("", "2 tablets of 10 mg", 20),
        ("", "2 tablets (10 mg each)", 20),
        ("", "1 tablet (10 mg)", 10),
        ("10 mg", "10 mg, 2 tablets", 20),
        ("10 mg", "20 mg = 2 tab(s), Oral, Daily, # 180 tab(s), 3 Refill(s)", 20),
        ("", "2 tabs = 20 mg", 20),
        ("10 mg", "Take 1 1/2 tablets by mouth daily", 15),
        ("10 mg", "Take one and a half tablets daily", 15),
        ("10 mg", "1½ tablets", 15),
        ("10 mg", "TAKE ONE-HALF TABLET BY MOUTH EVERY DAY", 5),
        ("10 mg", "1/4 tab", 2.5),
        ("10 mg", "Take 2 by mouth daily", 20),
        ("10 mg", "2 po bid", 20),
        ("10 mg", "2 daily", 20),
        ("10 mg", "Take 2 (two) tablets 2 (two) times a day for 10 days", 20),
        ("10 mg", "Take 1 tablet at 8 am, 30 minutes before breakfast", 10),
        ("500 mg", "Take 2 tablets every 6 hours as needed. Max 3,000 mg/day.", 1000),
        ("500 mg", "Take 2 tablets (1,000 mg total) by mouth daily", 1000),
        ("500 mg", "1 tablet (500 mg) in the morning and 1 tablet (500 mg) before bedtime", 500),
        ("400 mg/5 mL", "Take 10 mL (800 mg total) by mouth 2 times a day", 800),
        ("50 mcg (0.05 mg)", "1 tablet", 0.05),
    ],
)
def test_a_sig_gives_the_amount_taken_at_a_time(strength, sig, milligrams):
    assert dose_of(f"Drug {strength}", sig, None).amount == ((milligrams, "mg"),)


@pytest.mark.parametrize(
    ("strength", "sig", "others"),
    [
        ("", "0.5 tablet (20 mg)", ["10 mg", "20 mg"]),
        ("", "2 tablets (100 mg)", ["100 mg", "200 mg"]),
        ("10 mg", "1-2 tablets", ["1 tablet", "2 tablets", "1-3 tablets"]),
        ("", "10 mg + 10 mg", ["10 mg"]),
        ("10 mg", "double dose", ["1 tablet"]),
        ("10 mg", "1 or 2 tablets", ["1 tablet", "2 tablets"]),
        ("10 mg", "2 tablets daily for 3 days, then 1 tablet daily", ["1 tablet", "2 tablets"]),
        ("10 mg", "1 tablet in the morning and 2 at night", ["1 tablet", "2 tablets"]),
        ("", "20 mg in the morning, 10 mg at night", ["10 mg in the morning, 20 mg at night"]),
        ("", "100 mg daily in 2 divided doses", ["100 mg", "200 mg"]),
        ("5 mg", "1 tablet daily except Sunday", ["1 tablet daily"]),
        ("5 mg", "1 tablet on Mon, Wed and Fri", ["1 tablet daily", "1 tablet on Mon and Fri"]),
        ("5 mg", "1 tablet every 4-6 hours prn", ["1 tablet every 6-8 hours prn"]),
        ("5 mg", "1 tablet 1-2 times daily", ["1 tablet twice daily", "1 tablet daily"]),
        ("5 mg", "1 tablet in the morning and at bedtime", ["1 tablet in the morning"]),
    ],
)
def test_doses_that_may_differ_are_kept_apart(strength, sig, others):
    name = f"Drug {strength}"
    dose = dose_of(name, sig, None)
    assert dose.matches(dose_of(name, sig.upper(), None))
    assert [other for other in others if dose.matches(dose_of(name, other, None))] == []


@pytest.mark.parametrize(
    ("sig", "words"),
    [
        ("Take 1 tablet (500 mg total) by mouth daily", "once daily"),
        ("Take 1 tablet by mouth 2 (two) times a day with meals", "twice daily"),
        ("Take 1 tablet by mouth 1 (one) time each day", "once daily"),
        ("1 tab(s), Oral, B.I.D.", "twice daily"),
        ("1 tab q8h PRN pain", "every 8 hours as needed"),
        ("every 4 to 6 hours as needed, max 6 tablets per day", "every 4 to 6 hours as needed"),
        ("twice daily (every 12 hours) for a week", "twice daily"),
        ("1 tablet daily. Check INR weekly.", "once daily"),
        ("five times a day", "5 times daily"),
        ("Inject every 14 (fourteen) days", "every 14 days"),
        ("every other week", "every 2 weeks"),
        ("every other day", "every 2 days"),
        ("3 days a week", "3 times weekly"),
        ("once a week on Monday", "once weekly"),
        ("every evening at bedtime", "in the evening"),
        ("with breakfast and dinner", "in the morning and in the evening"),
        ("before meals and at bedtime", "with meals and at bedtime"),
        ("daily for 7 days, then twice daily", "once daily, then twice daily"),
        ("Apply one 25 mcg/hr patch every 72 hours", "every 72 hours"),
        ("for morning sickness", None),
        ("Take 1 tablet once for 1 dose", None),
        ("Use as directed", None),
    ],
)
def test_a_sig_gives_its_frequency_in_words_that_read_back_the_same(sig, words):
    found = frequency_in(sig)
    assert (found and found.words) == words
    assert frequency_in(words or "") == found


@pytest.mark.parametrize(
    ("dosage", "frequency", "shown"),
    [
        ("1 tablet 2 (two) times a day", "twice daily", "1 tablet 2 (two) times a day"),
        ("500 mg", "twice daily", "500 mg twice daily"),
        ("500 mg daily", "twice daily", "500 mg daily twice daily"),
        (None, None, ""),
    ],
)
def test_a_frequency_is_said_once(dosage, frequency, shown):
    assert shown_regimen(dosage, frequency) == shown
