# See docs/deployment.md. Both stages need the same Node and Debian, since SQLite's binding is made in the first.
FROM node:24-bookworm AS build
WORKDIR /src
COPY . .
RUN npm pack && npm install --global --prefix /opt/jarvis ./jarvis-bridge-*.tgz

FROM node:24-bookworm-slim
# curl is for the health check and for jobs. Builds need the rest: ripgrep is opencode's.
RUN apt-get update \
  && apt-get install --yes --no-install-recommends bubblewrap ca-certificates curl git procps ripgrep tini \
  && rm -rf /var/lib/apt/lists/* \
  && install --directory --owner node --group node --mode 700 /data
COPY --from=build /opt/jarvis /opt/jarvis

ENV HOST=0.0.0.0 PORT=3000 DATA_DIR=/data
# So that `npm install --global` puts a coding agent in the home folder, which can be a volume.
ENV NPM_CONFIG_PREFIX=/home/node/.local PATH=/opt/jarvis/bin:$PATH:/home/node/.local/bin
USER node
WORKDIR /home/node
VOLUME /data
EXPOSE 3000

# A start that backs up and migrates a large database can take minutes.
HEALTHCHECK --start-period=5m --timeout=10s \
  CMD ["sh", "-c", "curl --fail --silent --show-error --noproxy '*' http://127.0.0.1:$PORT/api/health"]
# Node does not reap the orphans that jobs and agents leave.
ENTRYPOINT ["tini", "--"]
CMD ["jarvis", "start"]
