# One instance on SQLite, behind Caddy with HTTPS. docs/operating.md has the steps.
services:
  shutbox:
    build: .
    restart: unless-stopped
    read_only: true
    tmpfs: [/tmp]
    stop_grace_period: 15s
    ulimits: {nofile: 65536}
    env_file: [{path: .env, required: false}]
    environment:
      SHUTBOX_STORE: ${SHUTBOX_STORE:-sqlite:////data/shutbox.db}
      SHUTBOX_PUBLIC_URL: https://${SHUTBOX_DOMAIN}/
      SHUTBOX_TRUSTED_PROXIES: 172.29.78.0/24
    volumes:
      - data:/data
    networks: [inside]

  caddy:
    image: caddy:2-alpine
    restart: unless-stopped
    depends_on: [shutbox]
    ulimits: {nofile: 65536}
    environment:
      # It has no default, so that nobody who ran Redis from this file gets an empty server.
      SHUTBOX_DOMAIN: >-
        ${SHUTBOX_DOMAIN:?for a new server, put SHUTBOX_DOMAIN=your.domain in .env.
        If you ran three instances and Redis from this file, they are now in
        deploy/compose.redis.yaml, and CHANGELOG.md says how to keep their data.}
      SHUTBOX_HOST: shutbox
      SHUTBOX_PORT: ${SHUTBOX_PORT:-8000}
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    networks: [inside, visitors]

networks:
  # Without IPv6 here, Docker relays IPv6 visitors from its own address, and they all count as one.
  visitors:
    enable_ipv6: true
    ipam:
      config:
        - subnet: fd5b:7c0e:29a4::/64
  # The instance believes X-Forwarded-For from this network, so only Caddy may share it.
  inside:
    internal: true
    ipam:
      config:
        - subnet: 172.29.78.0/24

volumes:
  data:
  certificates:
