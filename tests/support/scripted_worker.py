"""The real perception worker around a script that misbehaves on demand, for want of llama.cpp.

Its "model file" holds the form to reply with. A message's first word may name a fault.
"""

import ctypes
import json
import os
import runpy
import sys
import time
from importlib.util import find_spec
from pathlib import Path

COMMAND = (sys.executable, __file__)


def load():
    path = Path(sys.argv[1])
    form = json.loads(path.read_text())
    path.with_name("started").write_text(json.dumps({"pid": os.getpid(), "env": dict(os.environ)}))

    def fill(text, deadline):
        os.write(1, f"native chatter: {text}\n".encode())
        os.write(2, f"native chatter: {text}\n".encode())
        path.with_name("seen").write_text(text)
        match text.split()[0]:
            case "crash":
                os.abort()
            case "raise":
                raise ValueError(text)
            case "hang":
                ctypes.CDLL(None).sleep(600)
            case "dawdle":
                time.sleep(max(deadline - time.monotonic(), 0) + 0.05)
                raise TimeoutError
            case "wait":
                while not path.with_name("go").exists():
                    time.sleep(0.01)
        return form | {"phrase": text.split()[-1]}

    return fill


if __name__ == "__main__":
    # By its path, since importing the whole package would be most of each test's time.
    package = Path(find_spec("historian_chat").origin).parent
    runpy.run_path(str(package / "perception" / "worker.py"))["serve"](load)
