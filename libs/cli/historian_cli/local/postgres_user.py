"""Who PostgreSQL runs as, since it refuses to run as root."""

import os
import pwd
import shutil
import subprocess
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from historian_contracts.errors import HistorianError

_NOBODY = (65534, 65534)


@dataclass(frozen=True)
class Identity:
    user: tuple[int, int] | None = None
    wrapper: tuple[str, ...] = ()


def identity_for(program: Path, home: Path, descriptor: int) -> Identity:
    """Also hands `home`, which `descriptor` has open, to whoever that is."""
    if os.geteuid() != 0:
        return Identity()

    user = _unprivileged_user(home)
    with suppress(OSError, subprocess.SubprocessError):
        _hand_over(home, user)
        subprocess.run(
            ["/bin/sh", "-c", f'test -w /proc/self/fd/{descriptor}/. && "$0" --version', program],
            user=user[0],
            group=user[1],
            extra_groups=[],
            pass_fds=[descriptor],
            cwd="/",
            capture_output=True,
            check=True,
        )
        return Identity(user=user)

    # No other user exists here, or none may run the program. In a user namespace root can at
    # least go by another number.
    if unshare := shutil.which("unshare"):
        wrapper = (unshare, "--user", "--map-user=1000", "--map-group=1000")
        with suppress(OSError, subprocess.SubprocessError):
            subprocess.run([*wrapper, program, "--version"], capture_output=True, check=True)
            _hand_over(home, (0, os.getegid()))
            return Identity(wrapper=wrapper)

    raise HistorianError(
        "PostgreSQL refuses to run as root, and this system doesn't let root start it as anyone "
        "else. Run as an ordinary user, or set HISTORIAN_DATABASE_URL to a server of your own."
    )


def _unprivileged_user(home: Path) -> tuple[int, int]:
    owner = home.stat()
    if owner.st_uid != 0:
        return owner.st_uid, owner.st_gid
    try:
        account = pwd.getpwnam("postgres")
    except KeyError:
        return _NOBODY
    return account.pw_uid, account.pw_gid


def _hand_over(home: Path, user: tuple[int, int]) -> None:
    if home.stat().st_uid != user[0]:
        # The folder itself goes last, so that an interrupted change is taken up again.
        for path in (*home.rglob("*"), home):
            os.chown(path, *user, follow_symlinks=False)
