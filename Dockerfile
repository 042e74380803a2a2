FROM python:3.13-slim

COPY pyproject.toml README.md /src/
COPY bot /src/bot
RUN pip install --no-cache-dir /src \
    && rm -r /src \
    && useradd --uid 10001 warbot \
    && install -d -o warbot -g warbot /data

USER warbot
# The database is war.db in the working directory, so it lands on the volume even if WAR_DATABASE is empty.
WORKDIR /data
VOLUME /data

HEALTHCHECK --interval=30s --timeout=10s --start-period=60s CMD ["warbot", "health"]
CMD ["warbot"]
