# docker compose up --build. The variables may go in a .env file: see docs/deployment.md.
x-site: &site
  build: .
  init: true
  environment:
    ALLOWED_HOSTS: "localhost,127.0.0.1,${ALLOWED_HOSTS:-}"
    CSRF_TRUSTED_ORIGINS: "${CSRF_TRUSTED_ORIGINS:-}"
    DATABASE_URL: "postgres://hall:${POSTGRES_PASSWORD:-hall}@postgres:5432/hall"
    EMAIL_FROM: "${EMAIL_FROM:-}"
    EMAIL_URL: "${EMAIL_URL:-}"
    REDIS_URL: "redis://redis:6379/0"
    SECRET_KEY: "${SECRET_KEY:-}"
    SITE_URL: "${SITE_URL:-}"
    SOLITAIRE_ACCESS_LOG: "${SOLITAIRE_ACCESS_LOG:-}"
    SOLITAIRE_CLEAN_UP: "${SOLITAIRE_CLEAN_UP:-}"
    SOLITAIRE_METRICS_TOKEN: "${SOLITAIRE_METRICS_TOKEN:-}"
    SOLITAIRE_POOL_SIZE: "${SOLITAIRE_POOL_SIZE:-30}"
    SOLITAIRE_PROXIES: "1"
    SOLITAIRE_SUSPECT_PLAY: "${SOLITAIRE_SUSPECT_PLAY:-}"
    SOLITAIRE_WORKERS: "0" # They are a service of their own.
  volumes:
    - web-data:/data # Shared, so that every replica reads the one generated secret key.
  logging: &rotated
    driver: local # Docker's default driver lets a log fill the disk.

services:
  proxy:
    image: caddy:2-alpine
    restart: unless-stopped
    command: ["caddy", "run", "--config", "/etc/caddy/Caddyfile"]
    ports:
      - "${SOLITAIRE_BIND:-127.0.0.1:8000}:8000"
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - proxy-data:/data
    logging: *rotated
    depends_on:
      web:
        condition: service_healthy

  migrate:
    <<: *site
    command: ["solitaire", "manage", "migrate", "--no-input"]
    depends_on:
      postgres:
        condition: service_healthy

  web:
    <<: *site
    restart: unless-stopped
    stop_grace_period: 20s
    deploy:
      replicas: ${SOLITAIRE_REPLICAS:-2}
    depends_on:
      migrate:
        condition: service_completed_successfully
      redis:
        condition: service_healthy
    healthcheck:
      test:
        - CMD
        - python
        - -c
        - "import http.client as h; c = h.HTTPConnection('127.0.0.1:8000'); c.request('GET', '/healthz'); exit(c.getresponse().status != 200)"
      interval: 10s
      timeout: 8s
      start_period: 30s

  worker:
    <<: *site
    restart: unless-stopped
    command: ["solitaire", "worker"]
    cpu_shares: 128 # Containers do not see each other's niceness. The default is 1024.
    deploy:
      replicas: ${SOLITAIRE_WORKER_REPLICAS:-1}
    depends_on:
      migrate:
        condition: service_completed_successfully

  redis:
    image: redis:7-alpine
    restart: unless-stopped
    logging: *rotated
    # It holds only hourly counts and passing messages, so it saves nothing.
    command: ["redis-server", "--port", "6379", "--save", ""]
    healthcheck:
      test: ["CMD", "redis-cli", "-p", "6379", "ping"]
      interval: 5s
      timeout: 3s

  postgres:
    image: postgres:15-alpine
    restart: unless-stopped
    logging: *rotated
    environment:
      POSTGRES_DB: hall
      POSTGRES_USER: hall
      POSTGRES_PASSWORD: "${POSTGRES_PASSWORD:-hall}"
    volumes:
      - postgres-data:/var/lib/postgresql/data
    healthcheck:
      # Over TCP: while the image sets the database up, it answers on its Unix socket only.
      test: ["CMD", "pg_isready", "-h", "127.0.0.1", "-p", "5432", "-U", "hall"]
      interval: 5s
      timeout: 3s
      start_period: 30s

volumes:
  postgres-data:
  proxy-data:
  web-data:
