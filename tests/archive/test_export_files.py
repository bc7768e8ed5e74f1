"""`historian msp verify`, on files as people keep them."""

import copy
import json
import uuid

import pytest
from cryptography.hazmat.primitives import serialization

from historian_contracts.base import Tenant
from historian_contracts.errors import HistorianError
from historian_episodes.export_file import read_head, verify_file
from historian_episodes.keys import named_fingerprint, new_key, read_signing_key
from tests.archive.chains import FINGERPRINT, KEY, OTHER_KEY, OWNER, Chain, fingerprint_of
from tests.support.command import historian, refusal


@pytest.fixture
def made():
    made = Chain(["My knée hurts\u2028at night\x85 🦵", "a secret", "NUL \x00, and\r\nlines"])
    made.forget(1)
    return made


@pytest.fixture
def save(tmp_path):
    def save(content):
        path = tmp_path / f"{uuid.uuid4().hex}.jsonl"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return save


def redumped(text, **options):
    return "\n".join(json.dumps(json.loads(line), **options) for line in text.splitlines())


RESAVED = {
    "clean": lambda text: text,
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "blank lines": lambda text: "\n" + text.replace("\n", "\n \n"),
    "escaped and sorted": lambda text: redumped(text, sort_keys=True),
    "raw separators": lambda text: redumped(text, ensure_ascii=False),
    "indented": lambda text: redumped(text, indent=2),
    "whole numbers": lambda text: text.replace(":1.0,", ":1,").replace(":0.0,", ":0,"),
    "positions as floats": lambda text: text.replace('"position":1,', '"position":1.0,'),
}


@pytest.mark.parametrize("how", RESAVED)
def test_a_resaved_export_verifies_like_the_clean_one(made, save, how):
    found = verify_file(save(RESAVED[how](made.exported()))).verdict.verification()
    assert (found.valid, found.episodes, found.key_fingerprint) == (True, 3, FINGERPRINT)


@pytest.mark.parametrize(
    "put",
    ['"userText":"forged",', '"note":"added",', '"deepRim":NaN,', '"x":"\\ud800",', "garbled"],
)
def test_a_repeated_or_added_field_is_named_with_its_line(made, save, put):
    lines = made.exported().splitlines()
    lines[2] = "{" + put + lines[2][1:]
    found = verify_file(save("\n\n".join(lines)))
    assert (found.verdict.first_bad, found.line) == (made.id(2), 5)


@pytest.mark.parametrize("order", [(0, 1, 2), (0, 1, 3, 2), (0, 1, 2, 3, 3), (0, 0, 1, 2, 3), (3,)])
def test_the_head_comes_once_and_last_after_every_episode(made, save, order):
    lines = made.exported().splitlines()
    assert verify_file(save("\n".join(lines[i] for i in order))).verdict.fault


def test_no_beginning_of_an_export_verifies(made, save):
    whole = made.exported().rstrip().encode()
    for length in range(whole.index(b"\n"), len(whole), 37):
        assert verify_file(save(whole[:length])).verdict.fault


@pytest.mark.parametrize(
    "content", [b"", b"date,value\n", b'{"events": []}', b"\x89PNG\r\n\x1a\n\xff", b"[" * 99_999]
)
def test_a_file_that_is_no_export_is_said_to_be_none(save, content):
    with pytest.raises(HistorianError, match="is not an export of the archive"):
        verify_file(save(content))


def test_an_export_must_extend_the_head_that_the_person_kept(made, save):
    def fault(later):
        found = verify_file(save(later.exported()), earlier=earlier).verdict.fault
        return found and found.reason

    before = copy.copy(made)
    before.lines, before.forgotten = list(made.lines), list(made.forgotten)
    made.forget(0)
    earlier = read_head(save(made.exported().splitlines()[-1]))
    assert fault(made) is None
    made.append("later")
    made.forget(2)
    assert fault(made) is None
    assert "no longer is" in fault(before)
    assert "covers 3 episodes" in fault(Chain(["a"]))
    assert "not those of the earlier head" in fault(Chain(["a", "b", "c", "d"]))
    stranger = Tenant(record_id=OWNER.record_id, account_id=uuid.uuid4())
    assert "another person" in fault(Chain([], owner=stranger))


def test_a_key_is_named_by_its_fingerprint_or_by_either_half(save):
    pem, spki = serialization.Encoding.PEM, serialization.PublicFormat.SubjectPublicKeyInfo
    public = save(KEY.public_key().public_bytes(pem, spki))
    private = save(new_key())
    assert named_fingerprint(str(public)) == FINGERPRINT
    assert named_fingerprint(f"SHA256:{FINGERPRINT.upper()}") == FINGERPRINT
    assert named_fingerprint(str(private)) == fingerprint_of(read_signing_key(private))
    with pytest.raises(HistorianError, match="neither a fingerprint"):
        named_fingerprint(FINGERPRINT[:8])
    with pytest.raises(HistorianError, match="not an Ed25519 key"):
        named_fingerprint(str(save("hello")))


def test_the_command_prints_the_key_and_names_the_first_bad_episode(made, save, tmp_path):
    good = historian("msp", "verify", save(made.exported()))
    assert good.returncode == 0
    assert good.stdout.startswith(f"valid: 3 episodes\nkey: {FINGERPRINT}\n")

    bad = historian("msp", "verify", save(made.exported().replace("lines", "lies")))
    assert bad.returncode == 1
    assert bad.stdout.startswith(f"invalid: episode {made.id(2)}, line 3: ")

    forged = save(Chain(["a"], key=OTHER_KEY).exported())
    pinned = historian("msp", "verify", forged, "--key", FINGERPRINT, "--json")
    assert (pinned.returncode, json.loads(pinned.stdout)["valid"]) == (1, False)

    assert "No such file" in refusal(historian("msp", "verify", tmp_path / "absent"))
