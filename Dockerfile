# One process of the game, which compose.yaml puts behind Caddy. To run it alone:
#
#   docker build -t kumi .
#   docker run -d -p 3000:3000 -v kumi:/app/data kumi --public-url http://YOUR-ADDRESS:3000/
#
# Give --public-url even on a LAN, since a container does not know its host's address. Settings go
# in with -e: see docs/hosting.md.
FROM node:24-bookworm-slim AS build
WORKDIR /app
COPY . .
RUN npm run build && npm prune --omit=dev --ignore-scripts

FROM node:24-bookworm-slim
ENV NODE_ENV=production PORT=3000
WORKDIR /app
COPY --from=build /app/package.json /app/LICENSE ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
RUN mkdir data && chown node:node data
USER node
# Unused in a cluster.
VOLUME /app/data
EXPOSE 3000
HEALTHCHECK CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then((answer) => process.exit(answer.ok ? 0 : 1))"]
# Not through npm, which does not always pass SIGTERM on.
ENTRYPOINT ["node", "dist/node/kumi.js", "serve"]
