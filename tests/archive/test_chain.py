"""The chain and its check, with no servers."""

import hashlib
import json
import uuid

import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey
from hypothesis import given, settings
from hypothesis import strategies as st

from historian_contracts.base import Tenant
from historian_episodes import chain, heads
from historian_episodes.verification import Verifier
from tests.archive.chains import FINGERPRINT, KEY, OTHER_KEY, OWNER, Chain, fingerprint_of

seeded = settings(derandomize=True, max_examples=40, deadline=None, database=None)
texts = st.lists(st.text(max_size=30), min_size=2, max_size=6)


def verdict(lines, head, trusted=(FINGERPRINT,), owner=OWNER):
    verifier = Verifier(trusted, owner)
    for line in lines:
        verifier.add(line)
    return verifier.finish(head).verification()


def check(made, **options):
    return verdict(made.lines, made.head_line(), **options)


def test_the_hashes_and_the_signature_are_as_the_manual_says():
    episode = {"id": "a", "userText": "é\n", "deepRim": 1.0, "aiRim": 1e-7}
    line = chain.link(episode, 1, "0" * 64)
    hashed = f'{{"aiRim":1e-7,"deepRim":1,"id":"a","salt":"{line["salt"]}","userText":"é\\n"}}'
    digest = hashlib.sha256(hashed.encode()).hexdigest()
    linked = f'{{"digest":"{digest}","id":"a","position":1,"previousHash":"{"0" * 64}"}}'
    assert line["hash"] == hashlib.sha256(linked.encode()).hexdigest()

    head = Chain(["one"]).head_line()
    signature, _ = head.pop("signature"), head.pop("forgotten")
    key = Ed25519PublicKey.from_public_bytes(bytes.fromhex(head["publicKey"]))
    signed = json.dumps(head, sort_keys=True, separators=(",", ":"))
    key.verify(bytes.fromhex(signature), signed.encode())


def test_an_empty_chain_is_valid():
    assert (check(Chain([])).valid, check(Chain([])).episodes) == (True, 0)


@seeded
@given(texts, st.data())
def test_a_chain_verifies_whatever_is_forgotten(words, data):
    made = Chain(words)
    for index in data.draw(st.lists(st.integers(0, len(words) - 1), unique=True)):
        made.forget(index)
        made.append("later")
    found = check(made)
    assert (found.valid, found.episodes) == (True, len(made.lines))


def test_a_tombstone_keeps_nothing_to_guess_the_words_from():
    first, second = Chain(["yes"]), Chain(["yes"])
    first.forget(0)
    second.forget(0)
    assert set(first.lines[0]) == {"id", "position", "forgotten", "digest", "previousHash", "hash"}
    assert first.lines[0]["id"] == second.lines[0]["id"]
    assert first.lines[0]["digest"] != second.lines[0]["digest"]


@pytest.mark.parametrize("field", [*sorted(Chain(["one"]).lines[0].keys() - {"id"}), "added"])
def test_a_change_to_any_field_is_laid_on_its_episode(field):
    made = Chain(["one", "two", "three"])
    made.lines[1][field] = "changed"
    assert check(made).first_bad == made.id(1)


@pytest.mark.parametrize("field", sorted(Chain([]).head_line().keys() | {"added"}))
def test_a_change_to_any_field_of_the_head_is_found(field):
    made = Chain(["one"])
    assert not verdict(made.lines, made.head_line() | {field: "changed"}).valid


def edit(made, index):
    made.lines[index]["userText"] += "!"


def rewrite(made, index):
    edit(made, index)
    for at in range(index, len(made.lines)):
        if at > index:
            made.lines[at]["previousHash"] = made.lines[at - 1]["hash"]
        made.lines[at]["hash"] = chain.hash_of(made.lines[at])


def remove(made, index):
    del made.lines[index]


def swap(made, index):
    made.lines[index], made.lines[index - 1] = made.lines[index - 1], made.lines[index]


def cut_off(made, index):
    del made.lines[index:]


def insert(made, index):
    last = made.lines[-1]
    made.lines.append(chain.link({"id": str(uuid.uuid4())}, last["position"] + 1, last["hash"]))


def delete_head(made, index):
    made.signed = None


def forge_head(made, index):
    cut_off(made, index)
    end = made.lines[-1]["hash"] if made.lines else chain.GENESIS
    made.signed |= {"count": index, "hash": end}


def sign_with_another_key(made, index):
    rewrite(made, index)
    head = heads.Head(**dict(OWNER), count=len(made.lines), hash=made.lines[-1]["hash"])
    made.signed = heads.sign(head, OTHER_KEY)


TAMPERINGS = (
    edit,
    rewrite,
    remove,
    swap,
    cut_off,
    insert,
    delete_head,
    forge_head,
    sign_with_another_key,
)


@pytest.mark.parametrize("tamper", TAMPERINGS)
@seeded
@given(words=texts, data=st.data())
def test_no_appending_or_forgetting_hides_tampering(tamper, words, data):
    made = Chain(words)
    tamper(made, data.draw(st.integers(0, len(words) - 1)))
    assert not check(made).valid
    made.append("later")
    assert not check(made).valid
    for index in range(len(made.lines)):
        made.forget(index)
    made.append("later still")
    assert not check(made).valid


@pytest.mark.parametrize(("tamper", "named"), [(edit, 2), (remove, 3), (swap, 2), (rewrite, 3)])
def test_the_first_episode_out_of_place_is_named(tamper, named):
    made = Chain(["a", "b", "c", "d"])
    expected = made.id(named)
    tamper(made, 2)
    assert check(made).first_bad == expected


def test_an_episode_added_after_the_head_is_named_before_and_after_an_append():
    made = Chain(["a"])
    insert(made, 0)
    assert check(made).first_bad == made.id(1)
    made.append("later")
    assert check(made).first_bad == made.id(1)


def test_a_cut_off_chain_says_where_it_ends():
    made = Chain(["a", "b", "c"])
    cut_off(made, 1)
    assert (
        check(made).reason == f"The chain was cut off after {made.id(0)}: it has 1 of 3 episodes."
    )


def test_a_tombstone_that_the_head_does_not_list_is_named_before_a_later_edit():
    made = Chain(["a", "b", "c"])
    made.lines[0] = chain.tombstone(made.lines[0])
    edit(made, 2)
    assert check(made).first_bad == made.id(0)
    listing = made.head_line() | {"forgotten": [str(made.id(0))]}
    made.lines[2]["userText"] = "c"
    assert not verdict(made.lines, listing).valid


@pytest.mark.parametrize("whole", [True, False])
def test_text_put_back_in_a_tombstone_is_named(whole):
    made = Chain(["a", "b", "c"])
    original = made.lines[1]
    made.forget(1)
    made.lines[1] = original if whole else made.lines[1] | {"userText": "b"}
    assert check(made).first_bad == made.id(1)


def test_another_persons_chain_is_not_ones_own():
    stranger = Tenant(record_id=OWNER.record_id, account_id=uuid.uuid4())
    made = Chain(["a"], owner=stranger)
    assert "another person" in check(made).reason
    made.owner = OWNER
    made.append("later")
    assert not check(made).valid


def test_a_replaced_key_goes_on_with_the_chain_which_is_valid_once_the_old_key_is_trusted():
    made = Chain(["a"])
    made.key = Ed25519PrivateKey.generate()
    made.append("b")
    new = fingerprint_of(made.key)
    assert fingerprint_of(KEY) in check(made, trusted=[new]).reason
    assert not check(made, trusted=[]).valid
    assert check(made, trusted=[new, FINGERPRINT]).valid
