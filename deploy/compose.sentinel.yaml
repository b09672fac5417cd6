# As compose.redis.yaml, on a primary with two replicas and three sentinels. docs/stores.md explains it.
name: shutbox-sentinel

x-instance: &instance
  depends_on: !override
    sentinel-1: {condition: service_healthy}
  environment:
    SHUTBOX_STORE: redis+sentinel://172.29.77.31,172.29.77.32,172.29.77.33/shutbox/0

# Each writes its settings to its volume once. Sentinel then rewrites them as the roles change.
x-redis: &redis
  image: redis:7-alpine
  restart: unless-stopped
  command:
    - sh
    - -c
    - >-
      [ -f redis.conf ] || printf '%s\n' 'appendonly yes' 'appendfsync always' 'maxmemory 1gb'
      'maxmemory-policy noeviction' "$${FOLLOWS:+replicaof $$FOLLOWS 6379}" > redis.conf;
      exec docker-entrypoint.sh redis-server redis.conf
  healthcheck:
    test: ["CMD-SHELL", "redis-cli ping | grep PONG"]
    interval: 2s

x-sentinel: &sentinel
  image: redis:7-alpine
  restart: unless-stopped
  depends_on:
    redis-1: {condition: service_healthy}
  command:
    - sh
    - -c
    - >-
      [ -f sentinel.conf ] || printf '%s\n' 'sentinel monitor shutbox 172.29.77.21 6379 2'
      'sentinel down-after-milliseconds shutbox 3000' 'sentinel failover-timeout shutbox 15000'
      > sentinel.conf; exec docker-entrypoint.sh redis-server sentinel.conf --sentinel
  healthcheck:
    test: ["CMD-SHELL", "redis-cli -p 26379 sentinel ckquorum shutbox | grep OK"]
    interval: 2s
    retries: 15

services:
  redis-1:
    <<: *redis
    volumes: ["redis-1:/data"]
    networks: {default: {ipv4_address: 172.29.77.21}}
  redis-2:
    <<: *redis
    environment: {FOLLOWS: 172.29.77.21}
    volumes: ["redis-2:/data"]
    networks: {default: {ipv4_address: 172.29.77.22}}
  redis-3:
    <<: *redis
    environment: {FOLLOWS: 172.29.77.21}
    volumes: ["redis-3:/data"]
    networks: {default: {ipv4_address: 172.29.77.23}}

  sentinel-1:
    <<: *sentinel
    volumes: ["sentinel-1:/data"]
    networks: {default: {ipv4_address: 172.29.77.31}}
  sentinel-2:
    <<: *sentinel
    volumes: ["sentinel-2:/data"]
    networks: {default: {ipv4_address: 172.29.77.32}}
  sentinel-3:
    <<: *sentinel
    volumes: ["sentinel-3:/data"]
    networks: {default: {ipv4_address: 172.29.77.33}}

  shutbox-1:
    <<: *instance
    extends: {file: compose.redis.yaml, service: shutbox-1}
  shutbox-2:
    <<: *instance
    extends: {file: compose.redis.yaml, service: shutbox-2}
  shutbox-3:
    <<: *instance
    extends: {file: compose.redis.yaml, service: shutbox-3}

  nginx:
    extends: {file: compose.redis.yaml, service: nginx}

networks:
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
  redis-1:
  redis-2:
  redis-3:
  sentinel-1:
  sentinel-2:
  sentinel-3:
