# Build it in the repository's root: docker build -f integrations/server/Dockerfile -t arcade-elements-server .
FROM node:22-slim AS build
WORKDIR /source
COPY . .
RUN npm ci && npm pack -w arcade-elements-server
WORKDIR /server
RUN npm install --prefix . ../source/arcade-elements-server-*.tgz && mkdir data

FROM node:22-slim
COPY --from=build --chown=node:node /server /server
WORKDIR /server
USER node
ENV HOST=0.0.0.0 PORT=8787 DATABASE_URL=data/leaderboards.db
VOLUME /server/data
EXPOSE 8787
HEALTHCHECK CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/health`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
CMD ["node", "node_modules/arcade-elements-server/bin.js"]
