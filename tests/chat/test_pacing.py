import asyncio

from historian_chat.cim.pacing import Pacing


async def test_a_crowd_goes_a_few_at_a_time_and_in_order():
    pacing, inside, seen = Pacing(2, patience=60), set(), []

    async def one(number):
        async with pacing.in_turn():
            inside.add(number)
            seen.append((number, len(inside)))
            await asyncio.sleep(0)
            inside.remove(number)

    await asyncio.gather(*map(one, range(6)))
    assert [number for number, _ in seen] == list(range(6))
    assert max(count for _, count in seen) == 2


async def test_no_one_waits_for_ever_behind_one_that_is_stuck():
    pacing = Pacing(1, patience=0.01)
    async with pacing.in_turn():
        async with pacing.in_turn():
            pass
        assert pacing.is_full
    assert not pacing.is_full
