# docs/guide/host/container.md says how to use this. The base may be any Debian with Python 3.11 or later.
ARG BASE=docker.io/library/debian:bookworm-slim

FROM ${BASE} AS system
RUN apt-get update \
    && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends \
        ca-certificates curl fonts-dejavu-core libharfbuzz-subset0 libpango-1.0-0 libpangoft2-1.0-0 \
        python3 python3-venv tzdata \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --user-group --home-dir /tmp --shell /usr/sbin/nologin sfrpg \
    && install -d -o sfrpg -g sfrpg -m 700 /data

FROM system AS build
COPY . /source
# The variable, unlike -c, also pins the tools that build the wheel.
RUN python3 -m venv /opt/sfrpg \
    && PIP_CONSTRAINT=/source/constraints.txt /opt/sfrpg/bin/pip install --no-cache-dir "/source[postgres]"

FROM system
COPY --from=build /opt/sfrpg /opt/sfrpg
# The container's own address is of no use behind a port mapping. Naming one also closes open sign-up.
ENV PATH=/opt/sfrpg/bin:$PATH \
    HOME=/tmp \
    LANG=C.UTF-8 \
    SFRPG_DATA_DIR=/data \
    SFRPG_PUBLIC_URL=http://localhost:8000
USER 10001:10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=30s --timeout=10s --start-period=2m \
    CMD ["curl", "-fsS", "--noproxy", "127.0.0.1", "http://127.0.0.1:8000/health/"]
ENTRYPOINT ["sfrpg"]
CMD ["serve", "--host", "0.0.0.0", "--port", "8000"]
