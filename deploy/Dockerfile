# One image for every service. Build it from the repository's root:
#   docker build --file deploy/Dockerfile --tag health-historian:local .
FROM python:3.11.14-slim-bookworm AS base
ENV PATH=/opt/historian/bin:$PATH \
    HF_HOME=/opt/models/huggingface \
    TIKTOKEN_CACHE_DIR=/opt/models/tiktoken \
    PYTHONUNBUFFERED=1

FROM base AS build
ENV UV_NO_CACHE=1 UV_COMPILE_BYTECODE=1
WORKDIR /source
COPY pyproject.toml requirements.lock ./
RUN python -m venv /opt/installer \
    && /opt/installer/bin/pip install --no-cache-dir --constraint requirements.lock uv \
    && python -m venv --without-pip /opt/historian
# The OCR networks come with these, inside rapidocr.
RUN /opt/installer/bin/uv pip install --python /opt/historian/bin/python \
    --constraint requirements.lock --build-constraint requirements.lock \
    --requirement pyproject.toml
RUN python -c "import tiktoken; tiktoken.get_encoding('o200k_base')"
COPY README.md ./
COPY libs libs
COPY services services
RUN /opt/installer/bin/uv pip install --python /opt/historian/bin/python \
    --build-constraint requirements.lock --no-deps .
# The checkout may have been made under a umask that shuts other users out.
RUN historian models pull embedding && chmod -R a+rX /opt/historian /opt/models

FROM base
# A new volume takes the owner of the folder that it covers, so `historian secrets` needs no root.
RUN groupadd --gid 10001 historian \
    && useradd --uid 10001 --gid 10001 --home-dir /tmp --no-create-home historian \
    && install -d -o 10001 -g 10001 -m 700 /secrets /secrets/keys \
    && cd /secrets \
    && install -d -o 10001 -g 10001 -m 755 postgres nats redis qdrant migrate admin gateway \
        chat-orchestrator tool-executor lab-extraction physio-core memory msp-archive
COPY --from=build /opt/models /opt/models
COPY --from=build /opt/historian /opt/historian
ENV HISTORIAN_HOST=0.0.0.0
USER 10001:10001
ENTRYPOINT ["historian"]
CMD ["--help"]
