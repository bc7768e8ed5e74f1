"""Made-up Apple Health exports: small ones by the record, and years of one person's."""

import datetime as dt
import random
from xml.sax.saxutils import escape

QUANTITY, CATEGORY = "HKQuantityTypeIdentifier", "HKCategoryTypeIdentifier"
LAST_DAY = dt.date(2024, 12, 31)
# Ten years of `write_life` are 1 GB.
DAYS_A_GIGABYTE = 3650
PROLOG = """<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE HealthData [
<!-- HealthKit Export Version: 14 -->
<!ELEMENT HealthData (ExportDate,Me,(Record|Correlation|Workout|ActivitySummary)*)>
<!ATTLIST HealthData
  locale CDATA #REQUIRED
>
]>
"""


def source(name, model=None, address=0x283A1C0F0, maker="Apple Inc."):
    """The attributes that say who wrote a record."""
    written = f'sourceName="{escape(name)}" sourceVersion="17.4"'
    if not model:
        return written
    device = f"<<HKDevice: {address:#x}>, name:{model}, manufacturer:{maker}, model:{model}"
    return f'{written} device="{escape(device)}, hardware:{model}6,1, software:17.4&gt;"'


WATCH, PHONE, APP = source("Sam\u2019s", "Watch"), source("Sam", "iPhone"), source("Strider")


def stamp(when):
    """From "2024-03-04 09:00", with or without a zone after it."""
    day, clock, zone = [*when.split(), "-0500"][:3]
    return f"{day} {(clock + ':00')[:8]} {zone}"


def record(kind, value, unit, start, end=None, by=WATCH, inside=""):
    start, end = stamp(start), stamp(end or start)
    named = f'"{QUANTITY}{kind}" {by} unit="{escape(unit)}"' if unit else f'"{CATEGORY}{kind}" {by}'
    dates = f'creationDate="{end}" startDate="{start}" endDate="{end}"'
    close = f">\n{inside} </Record>" if inside else "/>"
    return f' <Record type={named} {dates} value="{value}"{close}\n'


def sleep(stage, start, end, by=WATCH):
    return record("SleepAnalysis", f"HKCategoryValueSleepAnalysis{stage}", None, start, end, by)


def workout(minutes, start, end, by=WATCH):
    return (
        f' <Workout workoutActivityType="HKWorkoutActivityTypeRunning" duration="{minutes}" '
        f'durationUnit="min" {by} startDate="{stamp(start)}" endDate="{stamp(end)}">\n'
        '  <MetadataEntry key="HKIndoorWorkout" value="0"/>\n </Workout>\n'
    )


def export(*elements, prolog=PROLOG):
    return f'{prolog}<HealthData locale="en_US">\n{"".join(elements)}</HealthData>\n'.encode()


_MOTION = '  <MetadataEntry key="HKMetadataKeyHeartRateMotionContext" value="1"/>\n'
_BEATS = (
    "  <HeartRateVariabilityMetadataList>\n"
    + '   <InstantaneousBeatsPerMinute bpm="64" time="7:47:41.86 PM"/>\n' * 50
    + "  </HeartRateVariabilityMetadataList>\n"
)
# Type, unit, lowest and highest value, records a day, seconds each, the model, and what is inside.
_MIX = (
    ("HeartRate", "count/min", 50, 140, 200, 0, "Watch", _MOTION),
    ("OxygenSaturation", "%", 0.94, 0.99, 8, 0, "Watch", ""),
    ("RespiratoryRate", "count/min", 12, 18, 16, 0, "Watch", ""),
    ("StepCount", "count", 20, 400, 32, 600, "Watch", ""),
    ("StepCount", "count", 20, 400, 20, 600, "iPhone", ""),
    ("DistanceWalkingRunning", "mi", 0.01, 0.2, 32, 600, "Watch", ""),
    ("DistanceWalkingRunning", "mi", 0.01, 0.2, 20, 600, "iPhone", ""),
    ("BasalEnergyBurned", "Cal", 20.0, 30.0, 64, 900, "Watch", ""),
    ("ActiveEnergyBurned", "Cal", 0.1, 5.0, 190, 60, "Watch", ""),
    ("FlightsClimbed", "count", 1, 3, 4, 30, "iPhone", ""),
    ("AppleExerciseTime", "min", 1, 1, 24, 60, "Watch", ""),
    ("RestingHeartRate", "count/min", 52, 64, 1, 3600, "Watch", ""),
    ("WalkingHeartRateAverage", "count/min", 90, 110, 1, 3600, "Watch", ""),
    ("EnvironmentalAudioExposure", "dBASPL", 40.0, 80.0, 16, 1800, "Watch", ""),
    ("WalkingSpeed", "mi/hr", 2.0, 3.5, 12, 20, "iPhone", ""),
    ("AppleStandTime", "min", 1, 5, 20, 300, "Watch", ""),
    ("HeartRateVariabilitySDNN", "ms", 20.0, 90.0, 4, 60, "Watch", _BEATS),
)
_STAGES = ("AsleepCore", "AsleepDeep", "AsleepCore", "AsleepREM", "Awake")


def write_life(file, days):
    """Writes an export.xml, grouped by type as Apple's is. Returns its number of records."""
    dates = [LAST_DAY - dt.timedelta(ago) for ago in reversed(range(days))]
    opening, ending = export(f' <ExportDate value="{LAST_DAY} 23:00:00 -0500"/>\n').split(b"</H")
    file.write(opening)
    count = 0
    for elements in _life(dates, random.Random(1)):
        file.write("".join(elements).encode())
        count += len(elements)
    file.write(b"</H" + ending)
    return count


def _life(dates, chance):
    clock = [f"{s // 3600:02}:{s // 60 % 60:02}:{s % 60:02}" for s in range(86_400)]
    for kind, unit, low, high, count, seconds, model, inside in _MIX:
        gap = 86_000 // count
        for day in dates:
            records = []
            for slot in range(count):
                start = slot * gap + chance.randrange(gap - seconds)
                value = chance.uniform(low, high)
                value = round(value) if isinstance(low, int) else f"{value:.5g}"
                by = source(f"Sam\u2019s {model}", model, 0x280000000 + chance.getrandbits(24))
                span = f"{day} {clock[start]}", f"{day} {clock[start + seconds]}"
                records.append(record(kind, value, unit, *span, by, inside))
            yield records
    for day in dates:
        bedtime = dt.datetime.combine(day, dt.time()) - dt.timedelta(minutes=chance.randrange(90))
        edges = [str(bedtime + dt.timedelta(minutes=24 * n)) for n in range(21)]
        yield [sleep(_STAGES[n % 5], edges[n], edges[n + 1]) for n in range(20)]
    for day in dates[::3]:
        weight = round(chance.uniform(160, 170), 1)
        yield [record("BodyMass", weight, "lb", f"{day} 07:10", by=source("Scale"))]
    for day in dates[::3]:
        yield [workout(35, f"{day} 18:00", f"{day} 18:35")]
