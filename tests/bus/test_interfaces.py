import asyncio
import logging
from importlib import import_module
from pathlib import Path

import psutil
import pytest
import yaml
from nats.aio.client import Client
from pydantic import ValidationError

from historian_bus import subjects
from historian_bus.asyncapi import asyncapi
from historian_bus.bus import Bus, BusError, UndeclaredError, encode
from historian_bus.interface import Binding, load_interface, load_interfaces
from historian_bus.logs import WithoutValues
from historian_contracts.messages import Ping, ToolReply

INTERFACES = load_interfaces()
COMPONENTS = [component for interface in INTERFACES for component in interface.components]


@pytest.mark.parametrize("interface", COMPONENTS, ids=lambda interface: interface.component)
def test_each_declared_handler_is_a_method_of_the_runtime_hook(interface):
    hook = interface.runtime_hook
    service = getattr(import_module(hook.module), hook.class_name)
    handlers = [binding.handler for binding in interface.bindings if binding.handler]
    assert ("health" in handlers) == (interface in INTERFACES)
    assert all(asyncio.iscoroutinefunction(getattr(service, name)) for name in handlers)


def test_whatever_is_published_has_a_subscriber_that_expects_it():
    bindings = [binding for interface in COMPONENTS for binding in interface.bindings]
    for sent in (b for b in bindings if b.direction == "publish"):
        heard = {
            (b.message, b.reply, b.delivery)
            for b in bindings
            if b.direction == "subscribe" and sent.covers(b.subject)
        }
        assert heard == {(sent.message, sent.reply, sent.delivery)}


async def test_an_undeclared_publish_is_refused():
    with pytest.raises(UndeclaredError, match="memory does not declare"):
        await Bus(load_interface("memory")).publish(subjects.TOOLS, Ping())


async def test_a_hosted_component_is_held_to_its_own_file():
    host = load_interface("chat-orchestrator")
    [cim] = host.hosts
    with pytest.raises(UndeclaredError, match="cim does not declare"):
        await Bus(host).shared_with(cim).publish(subjects.TURNS, Ping())


def test_a_binding_must_name_a_real_message():
    with pytest.raises(ValidationError, match="Pong"):
        Binding(direction="publish", subject="bus.physical.x", message="Pong", delivery="work")


def test_a_message_too_large_for_nats_is_never_sent():
    with pytest.raises(BusError, match="too large"):
        encode(ToolReply(status="completed", content="x" * 2**20))


async def test_nats_itself_holds_a_service_to_its_interface(stack):
    url = psutil.Process(stack.pid("memory")).environ()["HISTORIAN_NATS_URL"]
    if url == stack.nats_url:
        pytest.skip("A NATS server of the operator's has the operator's permissions.")
    refusals, client = asyncio.Queue(), Client()
    await client.connect(url, error_cb=refusals.put)
    await client.publish(subjects.TOOLS, b"{}")
    await client.subscribe("bus.operational.frames.*")
    await client.subscribe("_INBOX.chat-orchestrator.>")
    for _ in range(3):
        assert "permissions violation" in str(await asyncio.wait_for(refusals.get(), 10))
    await client.close()


def test_the_asyncapi_page_is_current():
    page = Path(__file__).parents[2] / "docs" / "asyncapi.yaml"
    assert yaml.safe_load(page.read_text()) == asyncapi(INTERFACES), "Run `make docs`."


def test_a_logged_exception_shows_its_type_but_not_its_message():
    marker = "ferritin"
    with pytest.raises(KeyError) as raised:
        {}[marker]
    failure = (raised.type, raised.value, raised.tb)
    line = WithoutValues().format(logging.makeLogRecord({"msg": "failed", "exc_info": failure}))
    assert "KeyError" in line
    assert marker not in line
