"""One pass over export.xml, a megabyte at a time.

Records that are written plainly, as Apple writes them, are lifted out by one pattern, in half the
time that lxml or expat takes to hand them to Python.
All that is left goes through expat, which reads any other spelling and finds any damage.
"""

import codecs
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache, partial
from xml.parsers import expat

from historian_contracts.errors import HistorianError
from historian_extraction.formats.upload import Upload

Attributes = dict[str, str]

_CHUNK = 1024 * 1024
_APPLES_ORDER = (
    "type", "sourceName", "sourceVersion", "device", "unit", "creationDate", "startDate", "endDate",
    "value",
)  # fmt: skip
_REQUIRED = ("startDate", "endDate", "value")
_RECORD_TAG = re.compile(rb'<Record((?: \w{1,30}="[^"]*+"){1,20})')
_ATTRIBUTE = re.compile(r' (\w+)="[^"]*"', re.ASCII)
_RECORD_END = (
    r' ?(?:/>|>(?:\s*+<(?:MetadataEntry key="[^"]*+" value="[^"]*+" ?/'
    r'|InstantaneousBeatsPerMinute bpm="[^"]*+" time="[^"]*+" ?/'
    r"|/?HeartRateVariabilityMetadataList)>)*+\s*+</Record>)"
)
_FIELDS = ("type", "sourceName", "device", "unit", "startDate", "endDate", "value")
_OTHERS = frozenset({"Me", "ExportDate", "ActivitySummary", "ClinicalRecord"})
_PROLOG_PART = re.compile(rb"<!--.*?-->|<!ENTITY\s+(?:%\s+)?([^\s>]*)|(<HealthData[\s>/])", re.S)
_CONTROLS = bytes(set(range(32)) - set(b"\t\n\r"))
_ESCAPED_CONTROL = re.compile(rb"&#(?:x0*1?[0-9a-fA-F]|0*(?:[12]?\d|3[01]));")
# iOS 16.0 wrote a workout's statistics with two start dates.
_SECOND_START = re.compile(rb'( startDate="[^"]*") startDate=')
# Glucose's unit, where its brackets were left unescaped.
_BARE_MOLAR_MASS = re.compile(rb"mol<([\d.]+)>")
_ADDRESS = re.compile(r"<<HKDevice: 0x[0-9a-f]*")
_ENDING = re.compile(r"</HealthData\s*>|<HealthData[^<>]*/>")
_WIDE = {b"\xff\xfe": "utf-16", b"\xfe\xff": "utf-16", b"<\0": "utf-16-le", b"\0<": "utf-16-be"}


@dataclass
class Batch:
    """Records as one list for each of `_FIELDS`, and the other elements that matter."""

    columns: list[list[bytes]] = field(default_factory=lambda: [[] for _ in _FIELDS])
    others: list[tuple[str, Attributes]] = field(default_factory=list)

    def add(self, elements: list[tuple[str, Attributes]]) -> None:
        records = [attributes for tag, attributes in elements if tag == "Record"]
        records += [_as_record(attributes) for tag, attributes in elements if tag == "Workout"]
        self.others += [element for element in elements if element[0] in _OTHERS]
        if not records:
            return
        for column, name in zip(self.columns, _FIELDS, strict=True):
            # No attribute holds a NUL, and one long text is much quicker than many short ones.
            joined = "\0".join([record.get(name, "") for record in records])
            column += (
                (_ADDRESS.sub("", joined) if name == "device" else joined).encode().split(b"\0")
            )


def batches(xml: Upload) -> Iterator[Batch]:
    parser = expat.ParserCreate()
    elements: list[tuple[str, Attributes]] = []
    parser.StartElementHandler = lambda tag, attributes: elements.append((tag, attributes))
    may_lift = True
    for chunk in _body(xml):
        # From the first comment on, only a parser can tell a record from text that looks like one.
        may_lift = may_lift and not (b"!" in chunk and b"<!" in chunk)
        batch, rest = _lifted(chunk) if may_lift else (Batch(), chunk)
        try:
            parser.Parse(_mended(rest))
        except expat.ExpatError:
            raise _damaged(xml) from None
        batch.add(elements)
        elements.clear()
        yield batch
    try:
        parser.Parse("", True)
    except expat.ExpatError:
        raise _cut_short() from None


def require_ending(xml: Upload) -> None:
    """Spares a pass over gigabytes that can only end in a refusal."""
    with xml.open() as file:
        file.seek(max(0, xml.size - 64 * 1024), io.SEEK_SET)
        if not _ENDING.search(file.read().replace(b"\0", b"").decode("latin-1")):
            next(_body(xml), None)  # A declared entity is the more telling fault.
            raise _cut_short()


def _lifted(chunk: bytes) -> tuple[Batch, bytes]:
    """The records whose attributes are in Apple's order, or else in the first record's."""
    first = _RECORD_TAG.search(chunk)
    order = tuple(dict.fromkeys(_ATTRIBUTE.findall(first[1].decode("latin-1")))) if first else ()
    is_apples = order == tuple(name for name in _APPLES_ORDER if name in order)
    pattern = _plain_record(_APPLES_ORDER if is_apples else order)
    parts, step = pattern.split(chunk), len(_FIELDS) + 1
    columns = [parts[pattern.groupindex[name] :: step] for name in _FIELDS]
    return Batch(columns), b"".join(parts[::step])


@lru_cache(maxsize=16)
def _plain_record(order: tuple[str, ...]) -> re.Pattern[bytes]:
    def attribute(name: str) -> str:
        address = "(?:&lt;&lt;HKDevice: 0x[0-9a-f]*+)?+" if name == "device" else ""
        value = f'(?P<{name}>[^"]*+)' if name in _FIELDS else '[^"]*+'
        written = f' {name}="{address}{value}"'
        return written if name in _REQUIRED else f"(?:{written})?+"

    attributes = "".join(map(attribute, dict.fromkeys(order + _FIELDS)))
    return re.compile(f"<Record{attributes}{_RECORD_END}".encode())


def _as_record(workout: Attributes) -> Attributes:
    value, unit = workout.get("duration", ""), workout.get("durationUnit", "min")
    return workout | {"type": "Workout", "value": value, "unit": unit}


def _body(xml: Upload) -> Iterator[bytes]:
    """From the root element on, in pieces that end between tags. The DTD is never parsed."""
    chunks = _as_utf8(xml)
    waiting = _without_prolog(next(chunks, b""))
    for chunk in chunks:
        cut = max(chunk.rfind(b"<"), 0)
        if chunk.endswith(b"mol", 0, cut):
            cut = max(chunk.rfind(b"<", 0, cut), 0)
        yield waiting + chunk[:cut]
        waiting = chunk[cut:]
    yield waiting


def _as_utf8(xml: Upload) -> Iterator[bytes]:
    wide = _WIDE.get(xml.head[:2])
    decoder = codecs.getincrementaldecoder(wide)("replace") if wide else None
    with xml.open() as file:
        for count, chunk in enumerate(iter(partial(file.read, _CHUNK), b""), 1):
            yield decoder.decode(chunk).encode() if decoder else chunk
            xml.on_progress(0.9 * min(1, count * _CHUNK / xml.size))


def _without_prolog(start: bytes) -> bytes:
    for part in _PROLOG_PART.finditer(start):
        if part[1] is not None:
            name = part[1][:40].decode(errors="replace")
            raise HistorianError(
                f'This XML declares the entity "{name}". Apple Health never writes entities, and '
                "they are not read, since one can expand without end or pull in another file. "
                "Export the data again from the Health app.",
                "xml_entities",
            )
        if part[2]:
            # The prolog's line ends stay, so that an error gives the file's own line.
            return b"\n" * start.count(b"\n", 0, part.start()) + start[part.start() :]
    raise _cut_short()


def _mended(xml: bytes) -> str:
    xml = _ESCAPED_CONTROL.sub(b"", xml.translate(None, _CONTROLS))
    if b"<WorkoutStatistics" in xml:
        xml = _SECOND_START.sub(rb"\1 endDate=", xml)
    return _BARE_MOLAR_MASS.sub(rb"mol&lt;\1>", xml).decode(errors="replace")


def _damaged(xml: Upload) -> HistorianError:
    """Parses again with no record lifted out, since that moves the lines."""
    parser, fault = expat.ParserCreate(), ""
    try:
        for chunk in _body(xml):
            parser.Parse(_mended(chunk))
    except expat.ExpatError as error:
        fault = f" at line {error.lineno:,} ({expat.ErrorString(error.code)})"
    return HistorianError(
        f"This Apple Health export's XML is damaged{fault}. Export it again from the Health app.",
        "invalid_xml",
    )


def _cut_short() -> HistorianError:
    return HistorianError(
        "This Apple Health export is incomplete: its XML is cut short before </HealthData>. "
        "Export it again, and let the copy finish before you import it.",
        "truncated_file",
    )
