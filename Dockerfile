FROM python:3.15-slim

RUN --mount=target=/source \
    pip install --no-cache-dir --constraint /source/constraints.txt "/source[neural]" \
    && useradd --system priorlight \
    && install --directory --owner priorlight /var/lib/priorlight /var/cache/priorlight

ENV PRIORLIGHT_HOME=/var/lib/priorlight PRIORLIGHT_CACHE=/var/cache/priorlight HF_HOME=/var/cache/priorlight/models
USER priorlight
EXPOSE 8000
ENTRYPOINT ["priorlight"]
