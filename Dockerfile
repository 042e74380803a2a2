FROM python:3.13-slim

COPY pyproject.toml requirements.txt constraints.txt README.md LICENSE /src/
COPY bot /src/bot
RUN pip install --no-cache-dir -c /src/constraints.txt /src \
    && rm -r /src \
    && useradd --uid 10001 warbot \
    && install -d -o warbot -g warbot /data

USER warbot
# The database is war.db in the working directory, so mount a volume here.
WORKDIR /data
# Some platforms refuse an image that declares its own volume. With this, the bot warns if it has none.
ENV WARBOT_IN_CONTAINER=1

HEALTHCHECK --interval=30s --timeout=10s --start-period=60s CMD ["warbot", "health"]
CMD ["warbot"]
