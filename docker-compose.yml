services:
  app:
    build: .
    init: true
    stop_grace_period: 30s
    restart: unless-stopped
    ports:
      - '127.0.0.1:3000:3000'
    env_file:
      - path: .env
        required: false
    environment:
      HOST: 0.0.0.0
      PORT: 3000
      # The password travels apart from the address, so that it can hold any character.
      DATABASE_URL: ${DATABASE_URL:-postgres://stackwins@postgres/stackwins}
      PGPASSWORD: ${POSTGRES_PASSWORD:-stackwins}
    depends_on:
      postgres:
        condition: service_healthy
    healthcheck:
      test:
        - CMD
        - node
        - -e
        - fetch('http://127.0.0.1:3000/api/health').then((r) => process.exit(Number(!r.ok)))
      interval: 10s
      start_period: 60s

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: stackwins
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-stackwins}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, stackwins]
      interval: 5s

volumes:
  postgres:
