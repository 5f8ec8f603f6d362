# docs/guide/host/container.md says how to use this. Settings go in a file named .env beside it.
name: sfrpg # the volume is named after this, and not after a folder that an upgrade may rename

services:
  sfrpg:
    build:
      context: .
      dockerfile: Containerfile
    image: localhost/sfrpg
    pull_policy: build
    restart: unless-stopped
    stop_grace_period: 1m # time for the last backup
    ports:
      - "${SFRPG_LISTEN:-127.0.0.1:8000}:8000"
    environment:
      SFRPG_PUBLIC_URL: ${SFRPG_PUBLIC_URL:-http://localhost:8000}
    env_file:
      - path: .env
        required: false
    volumes:
      - data:/data
    # Repeated here, because an image in the OCI format, which Podman builds, cannot hold a health check.
    healthcheck:
      test: ["CMD", "curl", "-fsS", "--noproxy", "127.0.0.1", "http://127.0.0.1:8000/health/"]
      interval: 30s
      timeout: 10s
      start_period: 2m
    init: true
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true

volumes:
  data:
