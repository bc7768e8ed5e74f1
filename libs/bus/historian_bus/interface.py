"""A service's `_Interface.yaml`: what it hears and says. That file is what runs."""

from functools import cache
from importlib.metadata import entry_points
from importlib.util import find_spec
from pathlib import Path
from typing import Literal, Self

import yaml
from pydantic import BaseModel, ConfigDict, Field, model_validator

from historian_contracts import messages
from historian_contracts.base import Model
from historian_contracts.errors import HistorianError

Delivery = Literal["request", "work", "stream", "broadcast"]


class Declared(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class RuntimeHook(Declared):
    module: str
    class_name: str = Field(alias="class")


class Binding(Declared):
    """One subject, which may end in `.*`.

    `request` is a question to one replica, with a reply. `work` waits in JetStream for one
    replica. `stream` is kept for a short time so that it can be replayed. `broadcast` reaches
    whoever is listening now.
    """

    direction: Literal["publish", "subscribe"]
    subject: str = Field(pattern=r"^bus\.(operational|physical|knowledge)(\.[a-z-]+)+(\.\*)?$")
    message: str
    reply: str | None = None
    delivery: Delivery
    handler: str | None = None
    concurrency: int = Field(256, ge=1)

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        for name in filter(None, (self.message, self.reply)):
            if name not in messages.__all__:
                raise ValueError(f"{name} is not in historian_contracts.messages")
        if (self.delivery == "request") != (self.reply is not None):
            raise ValueError("a request, and nothing else, names its reply")
        handled = self.direction == "subscribe" and self.delivery != "stream"
        if handled != (self.handler is not None):
            raise ValueError("a subscription names its handler, unless it is to a stream")
        return self

    @property
    def message_type(self) -> type[Model]:
        found: type[Model] = getattr(messages, self.message)
        return found

    @property
    def stream(self) -> str:
        """The JetStream stream that holds a `work` or `stream` subject."""
        return "_".join(self.subject.removesuffix(".*").split(".")[1:]).upper()

    @property
    def is_traced(self) -> bool:
        """What is asked again and again by a clock would bury the traces of people's requests."""
        return self.message not in ("Ping", "WatchBody")

    def covers(self, subject: str) -> bool:
        if self.subject.endswith(".*"):
            return subject.rpartition(".")[0] == self.subject[:-2]
        return subject == self.subject


class Interface(Declared):
    component: str
    role: str
    runtime_hook: RuntimeHook
    database_role: str | None = None
    bindings: tuple[Binding, ...]
    # Components that run in this one's process. The file names them, and each has a file beside it.
    hosts: tuple["Interface", ...] = ()

    @property
    def components(self) -> tuple["Interface", ...]:
        return (self, *self.hosts)

    @property
    def inbox(self) -> str:
        """Replies come under a prefix that no other service may subscribe to."""
        return f"_INBOX.{self.component}"


def read_interface(path: Path) -> Interface:
    text = path.read_text(encoding="utf-8")
    declared = yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    hosts = [read_interface(path.with_name(_file_name(name))) for name in declared.get("hosts", ())]
    return Interface.model_validate(declared | {"hosts": hosts})


def _file_name(component: str) -> str:
    return f"{component.replace('-', '_')}_Interface.yaml"


@cache
def service_packages() -> dict[str, Path]:
    """Each installed service's package folder, found without importing it."""
    found = {}
    for entry in entry_points(group="historian.services"):
        spec = find_spec(entry.value)
        if spec and spec.origin:
            found[entry.name] = Path(spec.origin).parent
    return found


def load_interface(service: str) -> Interface:
    packages = service_packages()
    if service not in packages:
        known = ", ".join(packages)
        raise HistorianError(f"There is no service named {service!r}. The services are {known}.")
    name = _file_name(service)
    # A wheel carries the file inside the package; a checkout keeps it beside the package.
    inside = packages[service] / name
    return read_interface(inside if inside.exists() else packages[service].parent / name)


def load_interfaces() -> list[Interface]:
    return [load_interface(service) for service in service_packages()]
