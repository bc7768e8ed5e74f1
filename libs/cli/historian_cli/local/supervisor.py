"""Starts processes, restarts those that die, and stops them in the reverse order."""

import os
import time
from collections.abc import Callable

from historian_cli.local.child import Child, Launch, rotate
from historian_cli.local.folder import DataFolder
from historian_cli.local.orphans import Watchdog
from historian_cli.terminal import note
from historian_contracts.errors import HistorianError

START_SECONDS = 120
_STOP_SECONDS = 10


class Supervisor:
    """It runs on one thread: Linux ties a child's life to the thread that started it."""

    def __init__(self, folder: DataFolder) -> None:
        self._folder = folder
        self._tiers: list[list[Child]] = []
        self._watchdog = Watchdog()

    @property
    def children(self) -> list[Child]:
        return [child for tier in self._tiers for child in tier]

    def start(self, *launches: Launch) -> None:
        """Those started together stop together, before any that were started earlier."""
        self._tiers.append([])
        for launch in launches:
            self._tiers[-1].append(Child(launch, self._folder.log(launch.name)))
            self._tell_watchdog()

    def run(self, launch: Launch) -> None:
        """Runs one step of setting up, to its end."""
        self.start(launch)
        (child,) = self._tiers[-1]
        while child.exit_code is None:
            time.sleep(0.05)
        self._tiers.pop()
        self._tell_watchdog()
        if child.exit_code:
            raise _failure(child, child.ending)

    def wait_for(self, missing: Callable[[], list[str]]) -> None:
        """A process that dies while starting would only die again, so that is an error."""
        deadline = time.monotonic() + START_SECONDS
        while True:
            late = missing()
            for child in self.children:
                if child.exit_code is not None:
                    raise _failure(child, f"{child.ending} while starting")
            if not late:
                return
            if time.monotonic() > deadline:
                what = f"did not answer within {START_SECONDS} seconds"
                for child in self.children:
                    if child.launch.name in late:
                        raise _failure(child, what)
                raise HistorianError(f"{', '.join(late)} {what}. Run `historian doctor`.")
            time.sleep(0.1)

    def tend(self) -> bool:
        """One round of care. Returns whether any pid changed."""
        changed = False
        for child in self.children:
            rotate(child.log)
            if child.exit_code is None:
                child.offspring.look()
                continue
            child.offspring.kill()
            if child.restart_at is None:
                note(f"{child.launch.name} {child.ending}; restarting it. Its log is {child.log}")
                child.schedule_restart()
                changed = True
            if child.restart_at is not None and child.restart_at <= time.monotonic():
                changed = True
                try:
                    child.restart()
                except OSError as error:
                    note(f"{child.launch.name} can't be started: {error.strerror}.")
                    child.schedule_restart()
        if changed:
            self._tell_watchdog()
        return changed

    def stop(self) -> None:
        while self._tiers:
            deadline = time.monotonic() + _STOP_SECONDS
            for child in self._tiers[-1]:
                child.ask_to_stop()
            for child in self._tiers[-1]:
                child.wait_or_kill(deadline)
            self._tiers.pop()
            self._tell_watchdog()
        self._watchdog.close()

    def _tell_watchdog(self) -> None:
        self._watchdog.watch(
            {pid: child.launch.orphan_signal for child in self.children if (pid := child.pid)}
        )


def _failure(child: Child, what: str) -> HistorianError:
    lines = "".join(f"{os.linesep}  {line}" for line in child.last_lines())
    return HistorianError(f"{child.launch.name} {what}. The end of {child.log}:{lines}")
