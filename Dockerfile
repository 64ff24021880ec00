FROM node:26-slim AS workbench

WORKDIR /source
COPY . .
RUN npm ci && npm run build --workspace web

FROM python:3.15-slim

RUN --mount=target=/source,rw \
    --mount=from=workbench,source=/source/priorlight/workbench,target=/source/priorlight/workbench \
    pip install --no-cache-dir --constraint /source/constraints.txt "/source[neural]" \
    && useradd --system priorlight \
    && install --directory --owner priorlight /var/lib/priorlight /var/cache/priorlight

ENV PRIORLIGHT_HOME=/var/lib/priorlight PRIORLIGHT_CACHE=/var/cache/priorlight HF_HOME=/var/cache/priorlight/models
USER priorlight
EXPOSE 8000
ENTRYPOINT ["priorlight"]
