# `docker compose up -d` starts it on http://127.0.0.1:8080. Settings go in .env: see docs/hosting.md.
name: health-historian

x-confined: &confined
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  restart: unless-stopped
  logging:
    driver: local

x-historian: &historian
  <<: *confined
  image: health-historian:local
  pull_policy: never
  init: true

# `restart` makes a container read its files again when `secrets` is made anew.
x-done: &done {condition: service_completed_successfully, restart: true}
x-healthy: &healthy {condition: service_healthy}
x-often: &often {interval: 5s, timeout: 5s, retries: 6, start_period: 120s}

x-service: &service
  <<: *historian
  environment:
    HISTORIAN_VARIABLES_FILE: /run/secrets/historian/variables.json
    HISTORIAN_PROBE_PORT: "8081"
  tmpfs: ["/tmp:size=64m,mode=1777"]
  networks: [inside]
  depends_on:
    secrets: *done
    migrate: *done
    nats: *healthy
    redis: *healthy
  # Longer than HISTORIAN_DRAIN_SECONDS.
  stop_grace_period: ${STOP_GRACE_PERIOD:-75s}
  healthcheck:
    <<: *often
    test:
      - CMD
      - python
      - -ISc
      - >-
        import http.client; probe = http.client.HTTPConnection('127.0.0.1', 8081);
        probe.request('GET', '/readyz'); raise SystemExit(probe.getresponse().status != 200)

services:
  # Runs at each start. It alone reads .env, and deals each container its share.
  secrets:
    <<: *historian
    build: {context: ., dockerfile: deploy/Dockerfile}
    entrypoint: [historian, secrets, /secrets]
    command: []
    restart: "no"
    network_mode: none
    env_file: [{path: .env, required: false}]
    environment:
      OTEL_EXPORTER_OTLP_ENDPOINT: ${OTEL_EXPORTER_OTLP_ENDPOINT:-${COMPOSE_PROFILES:+http://collector:4318}}
    volumes:
      - /tmp
      - keys:/secrets/keys
      - secrets-postgres:/secrets/postgres
      - secrets-nats:/secrets/nats
      - secrets-redis:/secrets/redis
      - secrets-qdrant:/secrets/qdrant
      - secrets-migrate:/secrets/migrate
      - secrets-admin:/secrets/admin
      - secrets-gateway:/secrets/gateway
      - secrets-chat-orchestrator:/secrets/chat-orchestrator
      - secrets-tool-executor:/secrets/tool-executor
      - secrets-lab-extraction:/secrets/lab-extraction
      - secrets-physio-core:/secrets/physio-core
      - secrets-memory:/secrets/memory
      - secrets-msp-archive:/secrets/msp-archive

  migrate:
    <<: *historian
    command: [migrate]
    restart: "no"
    environment:
      HISTORIAN_VARIABLES_FILE: /run/secrets/historian/variables.json
    volumes: [secrets-migrate:/run/secrets/historian:ro]
    networks: [inside]
    depends_on: {secrets: *done, postgres: *healthy}

  # For the operator: docker compose run --rm admin users add EMAIL
  admin:
    <<: *historian
    profiles: [admin]
    restart: "no"
    # A backup passes through its output.
    logging: {driver: none}
    environment:
      HISTORIAN_VARIABLES_FILE: /run/secrets/historian/variables.json
      HISTORIAN_DATA_DIR: /tmp/data
    volumes: [secrets-admin:/run/secrets/historian:ro, /tmp]
    networks: [inside]
    depends_on: {secrets: *done, postgres: *healthy}

  # An upload may be gigabytes, so here and in lab-extraction /tmp is on disk.
  gateway:
    <<: *service
    command: [serve, gateway]
    tmpfs: []
    volumes: [secrets-gateway:/run/secrets/historian:ro, /tmp]
    networks: [inside, cache, outside]
    # Loopback, because whoever reaches a new installation first can take its first account.
    ports: ["${HISTORIAN_HOST:-127.0.0.1}:${HISTORIAN_PORT:-8080}:8080"]

  chat-orchestrator:
    <<: *service
    command: [serve, chat-orchestrator]
    volumes: [secrets-chat-orchestrator:/run/secrets/historian:ro]
    networks: [inside, cache, outside]
    extra_hosts: ["host.docker.internal:host-gateway"]

  tool-executor:
    <<: *service
    command: [serve, tool-executor]
    volumes: [secrets-tool-executor:/run/secrets/historian:ro]

  lab-extraction:
    <<: *service
    command: [serve, lab-extraction]
    tmpfs: []
    volumes: [secrets-lab-extraction:/run/secrets/historian:ro, /tmp]
    networks: [inside, outside]

  physio-core:
    <<: *service
    command: [serve, physio-core]
    volumes: [secrets-physio-core:/run/secrets/historian:ro]

  memory:
    <<: *service
    command: [serve, memory]
    volumes: [secrets-memory:/run/secrets/historian:ro]
    networks: [inside, index]

  msp-archive:
    <<: *service
    command: [serve, msp-archive]
    volumes: [secrets-msp-archive:/run/secrets/historian:ro]

  postgres:
    <<: *confined
    image: postgres:18.1-bookworm
    user: "999:999"
    command:
      - postgres
      - --config_file=/run/secrets/historian/postgresql.conf
      - --max_connections=${POSTGRES_MAX_CONNECTIONS:-300}
      - --shared_buffers=${POSTGRES_SHARED_BUFFERS:-256MB}
      - --max_wal_size=2GB
    environment:
      PGDATA: /var/lib/postgresql/18/docker
      POSTGRES_DB: historian
      POSTGRES_PASSWORD_FILE: /run/secrets/historian/password
      POSTGRES_INITDB_ARGS: --auth=scram-sha-256 --encoding=UTF8 --locale=C --lc-ctype=C.UTF-8
    volumes: [secrets-postgres:/run/secrets/historian:ro, postgres:/var/lib/postgresql]
    tmpfs: ["/tmp:mode=1777", "/var/run/postgresql:uid=999,gid=999"]
    shm_size: 256m
    networks: [inside]
    depends_on: {secrets: *done}
    stop_grace_period: 60s
    healthcheck:
      <<: *often
      # By TCP, since the server that sets a new database up listens only on the socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=postgres, --dbname=historian]

  # NATS and Redis keep nothing on disk: what they hold is in Postgres too, or may be lost.
  nats:
    <<: *confined
    image: nats:2.15.1-alpine
    user: "65534:65534"
    command: [nats-server, --config, /run/secrets/historian/nats.conf]
    volumes: [secrets-nats:/run/secrets/historian:ro]
    tmpfs: ["/data:uid=65534,gid=65534"]
    networks: [inside]
    depends_on: {secrets: *done}
    healthcheck:
      <<: *often
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:8222/healthz"]

  redis:
    <<: *confined
    image: redis:7.4.6-alpine
    user: "999:999"
    command: [redis-server, /run/secrets/historian/redis.conf]
    volumes: [secrets-redis:/run/secrets/historian:ro]
    tmpfs: ["/data:uid=999,gid=999"]
    networks: [cache]
    depends_on: {secrets: *done}
    healthcheck:
      <<: *often
      test:
        - CMD-SHELL
        - REDISCLI_AUTH=$$(cat /run/secrets/historian/password) redis-cli -h 127.0.0.1 ping | grep -q PONG

  # Nothing waits for it: memory starts without it, and builds the index when it is there.
  qdrant:
    <<: *confined
    image: qdrant/qdrant:v1.20.2-unprivileged
    user: "1000:1000"
    command: [./qdrant, --config-path, /run/secrets/historian/qdrant.json]
    environment:
      QDRANT_INIT_FILE_PATH: /tmp/initialised
      QDRANT__STORAGE__SNAPSHOTS_PATH: /tmp/snapshots
    volumes: [secrets-qdrant:/run/secrets/historian:ro, qdrant:/qdrant/storage]
    tmpfs: ["/tmp:mode=1777"]
    networks: [index]
    depends_on: {secrets: *done}
    healthcheck:
      <<: *often
      # The image has neither curl nor wget.
      test: [CMD, bash, -c, ": </dev/tcp/127.0.0.1/6333"]

  # COMPOSE_PROFILES=telemetry in .env starts these four, and points the services at the collector.
  collector:
    <<: *confined
    profiles: [telemetry]
    image: otel/opentelemetry-collector-contrib:0.139.0
    command: [--config=/etc/collector.yaml]
    volumes: [./deploy/telemetry/collector.yaml:/etc/collector.yaml:ro]
    networks: [inside, telemetry]

  jaeger:
    <<: *confined
    profiles: [telemetry]
    image: jaegertracing/jaeger:2.11.0
    environment:
      JAEGER_LISTEN_HOST: 0.0.0.0
    mem_limit: 2g
    tmpfs: ["/tmp:mode=1777"]
    networks: [telemetry]
    ports: ["127.0.0.1:${JAEGER_PORT:-16686}:16686"]

  prometheus:
    <<: *confined
    profiles: [telemetry]
    image: prom/prometheus:v3.5.0
    command:
      - --config.file=/etc/prometheus/prometheus.yml
      - --storage.tsdb.path=/prometheus
      - --storage.tsdb.retention.time=30d
      - --web.listen-address=0.0.0.0:9090
    volumes:
      - ./deploy/telemetry/prometheus.yml:/etc/prometheus/prometheus.yml:ro
      - prometheus:/prometheus
    networks: [telemetry]
    ports: ["127.0.0.1:${PROMETHEUS_PORT:-9090}:9090"]
    healthcheck:
      <<: *often
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:9090/-/ready"]

  grafana:
    <<: *confined
    profiles: [telemetry]
    image: grafana/grafana:12.2.0
    environment:
      # No account, so no default password. Whoever reaches it may look, and not change.
      GF_AUTH_ANONYMOUS_ENABLED: "true"
      GF_AUTH_BASIC_ENABLED: "false"
      GF_AUTH_DISABLE_LOGIN_FORM: "true"
      GF_SECURITY_DISABLE_INITIAL_ADMIN_CREATION: "true"
      GF_ANALYTICS_REPORTING_ENABLED: "false"
      GF_ANALYTICS_CHECK_FOR_UPDATES: "false"
      GF_ANALYTICS_CHECK_FOR_PLUGIN_UPDATES: "false"
      GF_PLUGINS_PREINSTALL_DISABLED: "true"
      GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH: /etc/grafana/dashboards/historian.json
    volumes:
      - ./deploy/telemetry/grafana/datasources.yaml:/etc/grafana/provisioning/datasources/historian.yaml:ro
      - ./deploy/telemetry/grafana/dashboards.yaml:/etc/grafana/provisioning/dashboards/historian.yaml:ro
      - ./deploy/telemetry/grafana/historian.json:/etc/grafana/dashboards/historian.json:ro
      - grafana:/var/lib/grafana
    tmpfs: ["/tmp:mode=1777"]
    networks: [telemetry]
    ports: ["127.0.0.1:${GRAFANA_PORT:-3000}:3000"]
    healthcheck:
      <<: *often
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:3000/api/health"]

networks:
  inside: {internal: "${SEALED:-true}"}
  cache: {internal: true}
  index: {internal: true}
  outside: {}
  telemetry: {}

volumes:
  # These two are the installation. The rest is made again if it is lost.
  keys:
  postgres:
  qdrant:
  prometheus:
  grafana:
  secrets-postgres:
  secrets-nats:
  secrets-redis:
  secrets-qdrant:
  secrets-migrate:
  secrets-admin:
  secrets-gateway:
  secrets-chat-orchestrator:
  secrets-tool-executor:
  secrets-lab-extraction:
  secrets-physio-core:
  secrets-memory:
  secrets-msp-archive:
