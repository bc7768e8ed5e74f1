"""The deadline, crashes and concurrency, with real processes and no llama.cpp."""

import asyncio
import json
import logging
import subprocess
import sys
from contextlib import asynccontextmanager

import psutil
import pytest

from historian_chat.perception import Perceiver, model_process
from historian_chat.perception.model_process import ModelProcess
from historian_contracts.errors import HistorianError
from tests.support.scripted_worker import COMMAND
from tests.support.stack import wait_for

FORM = json.dumps({"intent": "request", "feeling": "joyful", "valence": 99})


@pytest.fixture
def file(tmp_path, monkeypatch):
    for name in ("LOOK_AGAIN_SECONDS", "FIRST_PAUSE_SECONDS"):
        monkeypatch.setattr(model_process, name, 0.02)
    path = tmp_path / "model"
    path.write_text(FORM)
    return path


@asynccontextmanager
async def running(file):
    model = ModelProcess(COMMAND, lambda: file if file.exists() else None)
    task = asyncio.create_task(model.run())
    try:
        yield model
    finally:
        task.cancel()
        await asyncio.wait([task])


async def until(condition):
    await asyncio.to_thread(wait_for, condition)


async def perceive(model, message, seconds=60):
    await until(lambda: model.is_idle)
    return await Perceiver(model, seconds).perceive(message)


def started(file):
    return json.loads(file.with_name("started").read_text())


def is_gone(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


async def test_the_lexicon_answers_until_the_model_has_loaded(file, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-made-up")
    async with running(file) as model:
        assert (await Perceiver(model).perceive("my knee")).source == "lexicon"
        first = await perceive(model, "my knee")
        straight_after = await Perceiver(model, 60).perceive("my hip")
    assert (first.source, first.salience_anchor, first.stimulus.valence) == ("model", "knee", 1)
    assert (straight_after.source, straight_after.salience_anchor) == ("model", "hip")
    assert "OPENAI_API_KEY" not in started(file)["env"]
    assert is_gone(started(file)["pid"])


async def test_a_late_model_leaves_the_turn_to_the_lexicon_and_stays_loaded(file):
    async with running(file) as model:
        late = await perceive(model, "dawdle I'm scared", seconds=0.05)
        pid = started(file)["pid"]
        assert (late.source, late.emotional_signal) == ("lexicon", "afraid")
        assert (await perceive(model, "my knee")).salience_anchor == "knee"
        assert started(file)["pid"] == pid


async def test_a_model_that_is_always_late_is_not_waited_for(file, caplog):
    async with running(file) as model:
        for _ in range(3):
            await perceive(model, "dawdle", seconds=0.01)
        await until(lambda: "the lexicon perceives for the next 600 s" in caplog.text)
        assert (await Perceiver(model, 60).perceive("my knee")).source == "lexicon"


@pytest.mark.parametrize("fault", ["crash", "raise", "hang"])
async def test_a_broken_worker_is_replaced_and_logs_no_words(
    file, fault, monkeypatch, caplog, capfd
):
    caplog.set_level(logging.DEBUG)
    async with running(file) as model:
        await until(lambda: model.is_idle)
        pid = started(file)["pid"]
        monkeypatch.setattr(model_process, "GRACE_SECONDS", 0.1)
        seconds = 0.1 if fault == "hang" else 60
        assert (await perceive(model, f"{fault} my biopsy", seconds)).source == "lexicon"
        assert (await perceive(model, "my knee")).source == "model"
        assert is_gone(pid)
    assert "the perception model ended" in caplog.text
    assert "biopsy" not in caplog.text + "".join(capfd.readouterr())


async def test_a_worker_killed_while_idle_is_replaced(file):
    async with running(file) as model:
        await until(lambda: model.is_idle)
        psutil.Process(started(file)["pid"]).kill()
        await until(lambda: not model.is_idle)
        assert (await perceive(model, "my knee")).source == "model"


async def test_turns_do_not_queue_for_the_model_or_get_each_others_reply(file):
    async with running(file) as model:
        first = asyncio.create_task(perceive(model, "wait for alpha"))
        await until(file.with_name("seen").exists)
        others = await asyncio.gather(*(Perceiver(model, 60).perceive("beta") for _ in range(5)))
        assert {other.source for other in others} == {"lexicon"}
        first.cancel()
        file.with_name("go").touch()
        assert (await perceive(model, "alpha then gamma")).salience_anchor == "gamma"


async def test_a_damaged_file_is_reported_once_and_used_when_mended(file, caplog):
    file.write_text("damaged")
    async with running(file) as model:
        await until(lambda: "can't load" in caplog.text)
        assert (await Perceiver(model).perceive("my knee")).source == "lexicon"
        file.with_name("new").write_text(FORM)
        file.with_name("new").replace(file)
        assert (await perceive(model, "my knee")).source == "model"
    assert caplog.text.count("can't load") == 1


def test_a_busy_worker_ends_with_a_parent_that_was_killed(file):
    script = (
        "import subprocess as s, sys, time; w = s.Popen(sys.argv[1:], stdin=s.PIPE);"
        "w.stdin.write(b'[\"hang\", 0]\\n'); w.stdin.flush(); time.sleep(600)"
    )
    with subprocess.Popen([sys.executable, "-c", script, *COMMAND, file]) as parent:
        try:
            wait_for(file.with_name("seen").exists)
        finally:
            parent.kill()
    assert wait_for(lambda: is_gone(started(file)["pid"]))


@pytest.mark.parametrize("setting", ["off", "OFF", "no-such-file.gguf"])
async def test_with_no_model_the_lexicon_perceives(setting, monkeypatch, caplog):
    monkeypatch.setenv("HISTORIAN_PERCEPTION_MODEL", setting)
    async with Perceiver.open() as perceiver:
        assert (await perceiver.perceive("I'm scared")).source == "lexicon"
    assert ("names no file" in caplog.text) == setting.endswith(".gguf")


@pytest.mark.parametrize("value", ["soon", "0", "-1", "nan", "2s"])
async def test_a_bad_timeout_is_refused_by_name(value, monkeypatch):
    monkeypatch.setenv("HISTORIAN_PERCEPTION_TIMEOUT", value)
    with pytest.raises(HistorianError, match="HISTORIAN_PERCEPTION_TIMEOUT"):
        async with Perceiver.open():
            pass
