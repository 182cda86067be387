# Itemwright on one Docker host, with a Temporal server of its own. See docs/operations.md.
name: itemwright

x-service: &service
  restart: unless-stopped
  init: true
  read_only: true
  tmpfs: [/tmp, "/data:uid=1000,gid=1000"]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  # A worker lets its model calls finish, so that they are not paid for again.
  stop_grace_period: 2m

x-build: &build
  context: ..
  dockerfile: deploy/Dockerfile

x-stores: &stores
  ITEMWRIGHT_DATABASE_URL: postgres://itemwright@postgres/itemwright
  PGPASSWORD: ${POSTGRES_PASSWORD:?set it in deploy/.env}
  TEMPORAL_ADDRESS: temporal:7233
  TEMPORAL_NAMESPACE: itemwright
  ITEMWRIGHT_TEMPORAL_UI: http://localhost:8233

x-after-stores: &after-stores
  postgres: { condition: service_healthy }
  temporal-namespace: { condition: service_completed_successfully }

services:
  api:
    <<: *service
    image: itemwright-api
    build: { <<: *build, target: api }
    env_file: settings.env
    environment:
      <<: *stores
      ITEMWRIGHT_API_TOKENS: ${ITEMWRIGHT_API_TOKENS:?set it in deploy/.env}
    ports: ["127.0.0.1:8700:8700"]
    depends_on: *after-stores

  worker:
    <<: *service
    image: itemwright-worker
    build: { <<: *build, target: worker }
    env_file: [settings.env, keys.env]
    environment:
      <<: *stores
      ITEMWRIGHT_DRAIN_SECONDS: 90
      ITEMWRIGHT_SANDBOX_URL: http://sandbox:8710
      ITEMWRIGHT_SANDBOX_TOKEN: ${ITEMWRIGHT_SANDBOX_TOKEN:?set it in deploy/.env}
    volumes: ["cache:/cache"]
    networks: [default, drawing]
    depends_on: *after-stores

  # The engine's socket is as good as root on the host. So this service has no key, and reaches only the workers.
  sandbox:
    <<: *service
    image: itemwright-sandbox-service
    build: { <<: *build, target: sandbox }
    environment:
      ITEMWRIGHT_SANDBOX_TOKEN: ${ITEMWRIGHT_SANDBOX_TOKEN:?set it in deploy/.env}
      ITEMWRIGHT_SANDBOX_WORKERS: ${ITEMWRIGHT_SANDBOX_WORKERS:-2}
    volumes: ["${DOCKER_SOCKET:-/var/run/docker.sock}:/var/run/docker.sock"]
    group_add: ["${DOCKER_GID:?set it in deploy/.env}"]
    networks: [drawing]

  postgres:
    image: postgres:15
    restart: unless-stopped
    command: [postgres, -c, max_connections=300]
    environment:
      POSTGRES_USER: itemwright
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in deploy/.env}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      # Over TCP, because the image's first start listens on its socket before it is ready.
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, itemwright]
      interval: 5s
      retries: 24

  temporal-tables:
    image: temporalio/admin-tools:${TEMPORAL_VERSION:-1.31.0}
    entrypoint: [sh, /set-up/tables.sh]
    environment:
      SQL_PASSWORD: ${POSTGRES_PASSWORD:?set it in deploy/.env}
    volumes: ["./temporal:/set-up:ro"]
    depends_on:
      postgres: { condition: service_healthy }

  temporal:
    image: temporalio/server:${TEMPORAL_VERSION:-1.31.0}
    restart: unless-stopped
    environment:
      BIND_ON_IP: 0.0.0.0
      DB: postgres12
      DB_PORT: 5432
      POSTGRES_SEEDS: postgres
      POSTGRES_USER: itemwright
      POSTGRES_PWD: ${POSTGRES_PASSWORD:?set it in deploy/.env}
      DYNAMIC_CONFIG_FILE_PATH: /set-up/dynamic-config.yaml
    volumes: ["./temporal:/set-up:ro"]
    depends_on:
      temporal-tables: { condition: service_completed_successfully }

  temporal-namespace:
    image: temporalio/admin-tools:${TEMPORAL_VERSION:-1.31.0}
    entrypoint: [sh, /set-up/namespace.sh]
    environment:
      TEMPORAL_ADDRESS: temporal:7233
      TEMPORAL_NAMESPACE: itemwright
    volumes: ["./temporal:/set-up:ro"]
    depends_on: [temporal]

  # It has no login, and can end any workflow.
  temporal-ui:
    image: temporalio/ui:${TEMPORAL_UI_VERSION:-2.49.1}
    restart: unless-stopped
    environment:
      TEMPORAL_ADDRESS: temporal:7233
      TEMPORAL_DEFAULT_NAMESPACE: itemwright
    ports: ["127.0.0.1:8233:8080"]
    depends_on: [temporal]

networks:
  drawing: { internal: true }

volumes:
  cache:
  postgres:
