# The three services: docker build -f deploy/Dockerfile --target api|worker|sandbox .
# The base needs Node, npm, apt and glibc, which Temporal's and SQLite's native modules are built for.
ARG BASE_IMAGE=node:24-bookworm-slim

FROM ${BASE_IMAGE} AS build
WORKDIR /source
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts --no-audit --no-fund
COPY . .
# The image holds what the package holds. Temporal's SDK comes with its core for every platform.
RUN npm pack && mkdir /app && tar -xzf itemwright-*.tgz -C /app --strip-components=1 \
  && npm prune --omit=dev --ignore-scripts --no-audit --no-fund \
  && find node_modules/@temporalio/core-bridge/releases -mindepth 1 -maxdepth 1 \
    ! -name "$(uname -m)-unknown-linux-gnu" -exec rm -r {} + \
  && mv node_modules /app/

FROM ${BASE_IMAGE} AS itemwright
# Unlike Node, Temporal's core trusts only the system's certificates, and a slim image has none.
RUN apt-get update \
  && apt-get install -y --no-install-recommends ca-certificates \
  && rm -rf /var/lib/apt/lists/* \
  && install -d -o 1000 -g 1000 /data /cache \
  && ln -s /app/bin/itemwright.js /usr/local/bin/itemwright
COPY --from=build /app /app
ENV NODE_ENV=production ITEMWRIGHT_HOME=/data ITEMWRIGHT_CACHE=/cache
USER 1000:1000
WORKDIR /data
ENTRYPOINT ["itemwright"]

FROM itemwright AS api
EXPOSE 8700
HEALTHCHECK --start-period=30s CMD ["node", "-e", "fetch('http://127.0.0.1:8700/readyz').then((r) => process.exit(r.ok ? 0 : 1))"]
CMD ["serve", "api", "--host", "0.0.0.0", "--port", "8700"]

FROM itemwright AS worker
EXPOSE 8720
HEALTHCHECK --start-period=30s CMD ["node", "-e", "fetch('http://127.0.0.1:8720/readyz').then((r) => process.exit(r.ok ? 0 : 1))"]
CMD ["serve", "worker", "--host", "0.0.0.0", "--port", "8720"]

# Model-written code runs in containers that this service starts beside itself, from services/sandbox/image.
FROM itemwright AS sandbox
ENV ITEMWRIGHT_SANDBOX_RUNNER=docker
EXPOSE 8710
HEALTHCHECK --start-period=10m CMD ["node", "-e", "fetch('http://127.0.0.1:8710/readyz').then((r) => process.exit(r.ok ? 0 : 1))"]
CMD ["serve", "sandbox", "--host", "0.0.0.0", "--port", "8710"]
