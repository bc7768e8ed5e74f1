"""`historian models`, and the real hub client, against a hub on loopback."""

import json
import random
import sys

import pytest

from historian_cli import main, models
from historian_contracts.errors import HistorianError
from historian_models.weights import EMBEDDING, PERCEPTION, find, may_download, pull
from tests.support.command import historian
from tests.support.fake_hub import FakeHub

(GGUF,) = PERCEPTION.files
CONTENT = random.Random(0).randbytes(300_000)


@pytest.fixture(autouse=True)
def hub(tmp_path, monkeypatch):
    with FakeHub() as hub:
        hub.files = {
            (weights.repo, name): CONTENT + name.encode()
            for weights in (EMBEDDING, PERCEPTION)
            for name in weights.files
        }
        for name in ("HF_HUB_OFFLINE", "HUGGINGFACE_HUB_CACHE", "HF_HUB_CACHE"):
            monkeypatch.delenv(name, raising=False)
        monkeypatch.setenv("HF_ENDPOINT", hub.url)
        monkeypatch.setenv("HF_HOME", str(tmp_path / "hf"))
        monkeypatch.setenv("HF_TOKEN", "hf_made_up")
        yield hub


@pytest.fixture
def run(monkeypatch, capsys):
    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["historian", "models", *arguments])
        with pytest.raises(SystemExit) as ended:
            main.main()
        return ended.value.code, *capsys.readouterr()

    return run


def is_whole():
    return find(PERCEPTION)[GGUF].read_bytes() == CONTENT + GGUF.encode()


def test_pull_fetches_both_with_progress_and_tells_the_hub_nothing(hub):
    done = historian("models", "pull")
    assert done.returncode == 0
    assert f"{GGUF}: 100%" in done.stderr
    assert "restart" in done.stdout
    assert is_whole()
    assert find(EMBEDDING)["tokenizer.json"].read_bytes() == CONTENT + b"tokenizer.json"
    for _, path, headers in hub.requests:
        assert "/resolve/" in path
        assert "Authorization" not in headers
        assert "agent/" not in headers["User-Agent"]


def test_a_token_goes_to_a_hub_that_asks_for_one(hub):
    hub.token = "hf_made_up"
    pull(PERCEPTION)
    assert is_whole()


def test_a_second_pull_downloads_nothing(hub):
    assert pull(PERCEPTION) == pull(PERCEPTION) == find(PERCEPTION)
    assert hub.downloads() == [None]


@pytest.mark.parametrize("ignores_ranges", [False, True])
def test_a_download_that_was_cut_goes_on_from_there(hub, ignores_ranges):
    hub.cut_at = 100_000
    with pytest.raises(HistorianError, match="keeps what has arrived"):
        pull(PERCEPTION)
    assert find(PERCEPTION) is None
    hub.cut_at, hub.ignores_ranges, hub.requests = None, ignores_ranges, []
    pull(PERCEPTION)
    assert hub.downloads() == ["bytes=100000-"]
    assert is_whole()


def test_a_damaged_download_is_never_kept(hub):
    hub.garbles = True
    with pytest.raises(HistorianError, match="arrived damaged"):
        pull(PERCEPTION)
    assert find(PERCEPTION) is None
    hub.garbles = False
    pull(PERCEPTION)
    assert is_whole()


def test_pull_mends_a_file_that_was_damaged_later():
    file = pull(PERCEPTION)[GGUF]
    file.write_bytes(bytes(file.stat().st_size))
    pull(PERCEPTION)
    assert is_whole()


@pytest.mark.parametrize(
    ("status", "advice"), [(403, "refuses access"), (404, "doesn't have it"), (503, "again later")]
)
def test_one_model_failing_does_not_stop_the_other(hub, run, status, advice):
    hub.refusals[EMBEDDING.repo] = status
    code, _, errors = run("pull")
    assert code == 1
    assert f"embedding model: {hub.url[7:]} answered {status}" in errors
    assert advice in errors
    assert is_whole()


def test_a_hub_that_is_down_is_named_without_its_password(monkeypatch):
    with FakeHub() as stopped:
        monkeypatch.setenv("HF_ENDPOINT", stopped.url.replace("//", "//me:secret@"))
    with pytest.raises(HistorianError, match=f"connection to {stopped.url[7:]} failed"):
        pull(PERCEPTION)


def test_a_file_too_large_for_the_disk_is_refused_before_it_starts(hub):
    hub.claimed_size = 10**18
    with pytest.raises(HistorianError, match=r"disk of .* is full"):
        pull(PERCEPTION)
    assert hub.downloads() == []


def test_a_cache_that_cannot_be_written_is_named(tmp_path):
    (tmp_path / "hf").touch()
    with pytest.raises(HistorianError, match="hf/hub can't be written"):
        pull(PERCEPTION)


def test_offline_mode_asks_the_hub_nothing(hub, monkeypatch):
    assert may_download()
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    assert not may_download()
    with pytest.raises(HistorianError, match="HF_HUB_OFFLINE"):
        pull(PERCEPTION)
    assert hub.requests == []


def test_forbidding_unasked_downloads_leaves_pull_working(run, monkeypatch):
    monkeypatch.setenv("HISTORIAN_MODEL_DOWNLOAD", "0")
    assert not may_download()
    assert run("pull", "perception")[0] == 0
    assert is_whole()
    assert find(EMBEDDING) is None


def test_a_variable_names_local_files_instead(hub, tmp_path, monkeypatch):
    monkeypatch.setenv("HISTORIAN_EMBEDDING_MODEL", str(tmp_path))
    (tmp_path / "model.onnx").touch()
    with pytest.raises(HistorianError, match=r"HISTORIAN_EMBEDDING_MODEL is .*tokenizer\.json"):
        pull(EMBEDDING)
    (tmp_path / "tokenizer.json").touch()
    assert pull(EMBEDDING)["onnx/model.onnx"] == tmp_path / "model.onnx"
    assert hub.requests == []


def test_a_model_that_is_off_is_skipped(run, monkeypatch):
    monkeypatch.setenv("HISTORIAN_PERCEPTION_MODEL", "off")
    code, output, _ = run("pull")
    assert code == 0
    assert "perception: skipped" in output


def test_list_says_what_is_missing_and_what_mends_it(run, monkeypatch):
    monkeypatch.setattr(models, "find_spec", lambda name: None)
    assert "models pull embedding" in run("list")[1]
    assert "pip install --python" in run("pull")[1]
    listed = json.loads(run("list", "--json")[1])["models"]
    assert [(row["name"], row["state"], row["bytes"]) for row in listed] == [
        ("embedding", "ready", 600_029),
        ("perception", "needs-extra", 300_033),
    ]
