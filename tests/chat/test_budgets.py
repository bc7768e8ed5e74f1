import datetime as dt
from uuid import uuid4

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from historian_chat.cim import budgets
from historian_chat.cim.briefing import phrase
from historian_chat.cim.budgets import Briefing, memories_that_fit, phase_one
from historian_chat.cim.excerpts import excerpt
from historian_chat.prompt import embodied_tool_specs, identity, tool_specs
from historian_contracts.embodied_calls import Recollection
from historian_contracts.profile import Profile
from historian_models.provider import Exchange
from historian_models.tokens import count_own_tokens, count_tokens

TODAY = dt.date(2025, 6, 1)
TOOLS = (*tool_specs(), *embodied_tool_specs())
BRIEFING = Briefing("gut " * 50, "base " * 50, "predicted " * 40)
PROFILE = Profile(allergies=["penicillin"])


def fitted(question="Hi", history=(), profile=PROFILE, briefing=BRIEFING, window=272_000):
    return phase_one(question, profile, TODAY, history, TOOLS, briefing, window)


def said(history):
    return sum(count_tokens(past.question) + count_tokens(past.answer) for past in history)


def test_the_identity_fits_its_budget():
    assert count_own_tokens(identity(TODAY, phrase("identity"))) <= 500


def test_baselines_over_their_budget_are_not_sent():
    assert fitted(briefing=Briefing("gut", "word " * 201)).briefing.baselines == ""


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.integers(1, 3_000), st.lists(st.integers(0, 900), max_size=5), st.integers(0, 400))
def test_phase_one_and_its_history_keep_their_budgets(asked, answers, allergies):
    history = [Exchange(f"Q{n}", "Nö.\n" * lines) for n, lines in enumerate(answers)]
    first = fitted("x" * asked, history, Profile(allergies=["dust"] * allergies))
    kept = first.opening.history
    assert said(kept) <= 5_000
    assert first.tokens <= 8_000
    assert first.tokens > said(kept) + count_tokens("x" * asked) + 2_000
    assert [past.question for past in kept] == [
        p.question for p in history[len(answers) - len(kept) :]
    ]


def test_the_oldest_turn_goes_first():
    history = [Exchange(f"Q{n}", "a b " * 350) for n in range(5)]
    kept = fitted(history=history, window=12_000).opening.history
    assert 0 < len(kept) < 5
    assert kept == history[-len(kept) :]


def test_a_last_answer_that_is_too_long_is_cut_between_lines_and_says_so():
    rows = [f"| LDL | {n} mg/dL |" for n in range(3_000)]
    [kept] = fitted(history=[Exchange("All?", "\n".join(rows))]).opening.history
    *lines, last = kept.answer.splitlines()
    assert lines == rows[: len(lines)]
    assert "left out" in last


def test_a_message_that_fills_the_budget_displaces_all_else():
    first = fitted("漢" * 8_000, [Exchange("Q", "A")], Profile(allergies=["penicillin"] * 20))
    assert (first.opening.history, first.briefing.prediction) == ([], "")
    assert "penicillin" not in first.opening.system


def test_a_memory_that_does_not_fit_loses_its_summary_and_then_its_place():
    def memory(summary):
        return Recollection(id=uuid4(), date=TODAY, said="My knee.", summary=summary, score=0.5)

    wanted = [memory("Short."), memory("long " * 900), *(memory(None) for _ in range(30))]
    kept = memories_that_fit(wanted, 2_000)
    assert [shown.summary for shown in kept[:2]] == ["Short.", None]
    assert sum(map(budgets.memory_tokens, kept)) <= 500


def test_an_excerpt_keeps_the_sentence_that_bears_on_the_message():
    text = "I walked my dog. " * 100 + "I did not take the warfarin. " + "It rained. " * 100
    shown = excerpt(text, "Did I take my warfarin?", 80)
    assert "[…] I did not take the warfarin." in shown
    assert len(shown) < 100


@pytest.mark.parametrize("text", ["1234567 " * 500, "x" * 5_000, " " * 900, "漢字" * 900])
def test_an_excerpt_of_one_endless_sentence_is_bounded_and_cuts_no_figure(text):
    shown = excerpt(text, "anything", 100)
    assert len(shown) <= 110
    assert {word for word in shown.split() if word.isdigit()} <= {"1234567"}
