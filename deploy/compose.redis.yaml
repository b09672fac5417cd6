# Three instances on one Redis, behind nginx with TLS. docs/stores.md has the steps.
# A volume's name begins with this. Left out, it would be this folder's, and Redis would start empty.
name: shutbox

x-instance: &instance
  build: ..
  restart: unless-stopped
  read_only: true
  stop_grace_period: 15s
  depends_on:
    redis:
      condition: service_healthy
  environment:
    SHUTBOX_STORE: redis://redis:6379/0
    SHUTBOX_PUBLIC_URL: ${SHUTBOX_PUBLIC_URL:-https://localhost/games/box/}
    SHUTBOX_TRUSTED_PROXIES: 172.29.77.10
    SHUTBOX_LOG_FORMAT: json
    SHUTBOX_METRICS_HOST: 0.0.0.0
    SHUTBOX_METRICS_PORT: "9100"

services:
  redis:
    image: redis:7-alpine
    restart: unless-stopped
    command: >-
      redis-server --appendonly yes --appendfsync always
      --maxmemory 1gb --maxmemory-policy noeviction
    volumes:
      - redis:/data
    healthcheck:
      test: ["CMD-SHELL", "redis-cli ping | grep PONG"]
      interval: 2s

  # nginx looks each name up once, so the instances keep fixed addresses across restarts.
  shutbox-1:
    <<: *instance
    networks: {default: {ipv4_address: 172.29.77.11}}
  shutbox-2:
    <<: *instance
    networks: {default: {ipv4_address: 172.29.77.12}}
  shutbox-3:
    <<: *instance
    networks: {default: {ipv4_address: 172.29.77.13}}

  nginx:
    image: nginx:stable-alpine
    restart: unless-stopped
    depends_on: [shutbox-1, shutbox-2, shutbox-3]
    ports:
      - "443:443"
    volumes:
      - ./nginx.conf:/etc/nginx/nginx.conf:ro
      - ./tls:/etc/nginx/tls:ro
    networks: {default: {ipv4_address: 172.29.77.10}, visitors: {}}

networks:
  # Without IPv6 here, Docker relays IPv6 visitors from its own address, and they all count as one.
  # Only nginx joins it, so that it reaches the instances from the one address that they trust.
  visitors:
    enable_ipv6: true
    ipam:
      config:
        - subnet: fd5b:7c0e:29a4::/64
  default:
    ipam:
      config:
        - subnet: 172.29.77.0/24
          ip_range: 172.29.77.128/25

volumes:
  redis:
