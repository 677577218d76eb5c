# Goes on top of docker-compose.yml, on a Linux server. The site joins the host's own network, so
# that it reaches a node on localhost, and Caddy serves it over HTTPS.
services:
  app:
    network_mode: host
    ports: !reset []
    environment:
      HOST: 127.0.0.1
      TRUST_PROXY: 1
      DATABASE_URL: ${DATABASE_URL:-postgres://stackwins@%2Fvar%2Frun%2Fpostgresql/stackwins}
    volumes:
      - postgres-socket:/var/run/postgresql
      - ./credentials:/credentials:ro
      - ./backups:/backups

  postgres:
    volumes:
      - postgres-socket:/var/run/postgresql

  caddy:
    image: caddy:2
    restart: unless-stopped
    network_mode: host
    environment:
      PUBLIC_URL: ${PUBLIC_URL:?Set PUBLIC_URL in .env}
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - caddy:/data

volumes:
  postgres-socket:
  caddy:
