FROM node:22-bookworm-slim AS node

# Building the wheel builds the client, so this stage needs both Python and Node.
FROM python:3.11-slim-bookworm AS build
COPY --from=node /usr/local /opt/node
ENV PATH="$PATH:/opt/node/bin"
COPY . /source
RUN python -m venv /opt/casenight \
    && /opt/casenight/bin/pip install --no-cache-dir -c /source/constraints.txt "/source[cluster]"

FROM python:3.11-slim-bookworm
RUN useradd --uid 10001 casenight && install -d -o casenight -m 700 /data
COPY --from=build /opt/casenight /opt/casenight
ENV PATH="/opt/casenight/bin:$PATH" CASENIGHT_HOST=0.0.0.0 CASENIGHT_PORT=8000 CASENIGHT_DATA=/data
USER 10001
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=10s CMD ["python", "-c", "import os, urllib.request as web; web.urlopen('http://127.0.0.1:' + os.environ['CASENIGHT_PORT'] + '/healthz')"]
ENTRYPOINT ["casenight"]
CMD ["serve"]
