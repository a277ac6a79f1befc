# docker compose up --build. The variables may go in a .env file: see docs/settings.md.
services:
  web:
    build: .
    restart: unless-stopped
    ports:
      - "${SOLITAIRE_BIND:-127.0.0.1:8000}:8000"
    environment:
      # The health check needs the loopback names.
      ALLOWED_HOSTS: "localhost,127.0.0.1,${ALLOWED_HOSTS:-}"
      CSRF_TRUSTED_ORIGINS: "${CSRF_TRUSTED_ORIGINS:-}"
      DATABASE_URL: "postgres://hall:${POSTGRES_PASSWORD:-hall}@postgres:5432/hall"
      EMAIL_FROM: "${EMAIL_FROM:-}"
      EMAIL_URL: "${EMAIL_URL:-}"
      REDIS_URL: "redis://redis:6379/0"
      SECRET_KEY: "${SECRET_KEY:-}"
      SITE_URL: "${SITE_URL:-}"
    volumes:
      - web-data:/data
    depends_on:
      postgres:
        condition: service_healthy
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

  redis:
    image: redis:7-alpine
    restart: unless-stopped
    # It holds only hourly counts and passing messages, so it saves nothing.
    command: ["redis-server", "--port", "6379", "--save", ""]
    healthcheck:
      test: ["CMD", "redis-cli", "-p", "6379", "ping"]
      interval: 5s
      timeout: 3s

  postgres:
    image: postgres:15-alpine
    restart: unless-stopped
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
  web-data:
