"""Runs the worker on the GGUF file that is named."""

import sys

from historian_chat.perception.small_model import SmallModel
from historian_chat.perception.worker import serve

if __name__ == "__main__":
    serve(lambda: SmallModel(sys.argv[1]).fill)
