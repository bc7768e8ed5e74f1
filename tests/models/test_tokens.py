import pytest
import tiktoken

from historian_models import tokens


@pytest.fixture(autouse=True)
def no_table(monkeypatch, tmp_path):
    monkeypatch.setattr(tokens, "_encoding", None)
    monkeypatch.setenv("TIKTOKEN_CACHE_DIR", str(tmp_path))


@pytest.mark.parametrize(("text", "count"), [("", 0), ("LDL 96", 6), ("µ🙂", 6), ("\ud83d", 3)])
def test_without_the_table_every_byte_counts(text, count):
    assert tokens.count_tokens(text) == count
    assert tokens.fits(text, count)
    assert not tokens.fits(text, count - 1)


def test_with_a_table_tokens_count_and_special_ones_are_plain_text(monkeypatch):
    ranks = {bytes([n]): n for n in range(256)} | {b"ab": 256}
    table = tiktoken.Encoding(
        "tiny", pat_str=r"\S+|\s", mergeable_ranks=ranks, special_tokens={"<|end|>": 257}
    )
    monkeypatch.setattr(tiktoken, "get_encoding", {"o200k_base": table}.get)
    tokens.load_table(download=True)
    assert (tokens.count_tokens("abab"), tokens.count_tokens("<|end|>")) == (2, 7)
    assert tokens.fits("abab", 2)


def test_a_missing_or_damaged_table_is_not_fetched_unasked(monkeypatch, tmp_path):
    monkeypatch.setattr(tiktoken, "get_encoding", lambda name: pytest.fail("It was fetched."))
    tokens.load_table(download=False)
    (tmp_path / "fb374d419588a4632f3f557e76b4b70aebbca790").write_text("half a table")
    tokens.load_table(download=False)
    assert tokens.count_tokens("abab") == 4


def test_a_failed_download_leaves_the_byte_count(monkeypatch):
    def offline(name):
        raise ConnectionError

    monkeypatch.setattr(tiktoken, "get_encoding", offline)
    tokens.load_table(download=True)
    assert tokens.count_tokens("abab") == 4
