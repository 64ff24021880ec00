# Needs ELASTIC_PASSWORD, REDIS_PASSWORD and PRIORLIGHT_WRITE_KEYS, as in docs/deployment.md.
name: priorlight

x-environment: &environment
  PRIORLIGHT_ENGINE_URL: http://elasticsearch:9200
  PRIORLIGHT_ENGINE_PASSWORD: ${ELASTIC_PASSWORD:?set ELASTIC_PASSWORD in .env}
  PRIORLIGHT_REDIS_URL: redis://:${REDIS_PASSWORD:?set REDIS_PASSWORD in .env}@redis:6379

x-priorlight: &priorlight
  build: .
  restart: unless-stopped
  init: true
  environment: *environment
  volumes:
    - home:/var/lib/priorlight
    - cache:/var/cache/priorlight
  depends_on:
    elasticsearch: {condition: service_healthy}
    redis: {condition: service_healthy}

services:
  elasticsearch:
    image: elasticsearch:${ELASTICSEARCH_VERSION:-9.2.0}
    restart: unless-stopped
    environment:
      discovery.type: single-node
      xpack.security.enabled: "true"
      xpack.security.http.ssl.enabled: "false"
      xpack.ml.enabled: "false"
      ELASTIC_PASSWORD: ${ELASTIC_PASSWORD:?set ELASTIC_PASSWORD in .env}
      # Elasticsearch derives from the heap how many words a wildcard may expand to.
      ES_JAVA_OPTS: -Xms${ELASTICSEARCH_HEAP:-4g} -Xmx${ELASTICSEARCH_HEAP:-4g}
    volumes:
      - engine:/usr/share/elasticsearch/data
    healthcheck:
      test: curl --silent --fail --user "elastic:$$ELASTIC_PASSWORD" "localhost:9200/_cluster/health?wait_for_status=yellow"
      interval: 10s
      start_period: 2m

  redis:
    image: redis:8
    restart: unless-stopped
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?set REDIS_PASSWORD in .env}
    command: [redis-server, --save, "", --requirepass, "${REDIS_PASSWORD}"]
    healthcheck:
      test: redis-cli ping | grep -q PONG
      interval: 10s

  api:
    <<: *priorlight
    command: [serve, --host, 0.0.0.0, --port, "8000"]
    environment:
      <<: *environment
      PRIORLIGHT_WORKERS: "0"
      PRIORLIGHT_SCHEDULER: "false"
      PRIORLIGHT_BATCHES_IN_FLIGHT: ${PRIORLIGHT_BATCHES_IN_FLIGHT:-64}
      PRIORLIGHT_WRITE_KEYS: ${PRIORLIGHT_WRITE_KEYS:?set PRIORLIGHT_WRITE_KEYS in .env}
      PRIORLIGHT_READ_KEYS: ${PRIORLIGHT_READ_KEYS:-}
      PRIORLIGHT_ALLOWED_HOSTS: ${PRIORLIGHT_ALLOWED_HOSTS:-}
    ports:
      - ${API_ADDRESS:-127.0.0.1:8000}:8000
    stop_grace_period: 1m
    healthcheck:
      test: [CMD, python, -c, "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/health')"]
      interval: 10s
      start_period: 2m

  worker:
    <<: *priorlight
    command: [worker]
    healthcheck: &reaches-redis
      test: [CMD, python, -c, "import os, redis; redis.from_url(os.environ['PRIORLIGHT_REDIS_URL']).ping()"]
      interval: 30s

  scheduler:
    <<: *priorlight
    command: [scheduler]
    healthcheck: *reaches-redis

volumes:
  engine:
  home:
  cache:
