# The game on HTTPS. Put DOMAIN=play.example.org in a file named .env beside this one, then run:
#
#   docker compose up -d --build
#
# See docs/hosting.md.

services:
  game:
    build: .
    restart: unless-stopped
    environment:
      # No port is published, so every request has come through Caddy.
      KUMI_PROXIES: '1'
      # Where Caddy looks for the game. These beat .env.
      PORT: '3000'
      HOST: ''
    # Other KUMI_ settings go in the same file as DOMAIN.
    env_file: .env
    volumes:
      - rooms:/app/data
    # Unlike the default driver, this one deletes old lines before they fill the disk.
    logging:
      driver: local

  caddy:
    image: caddy:2
    restart: unless-stopped
    environment:
      DOMAIN: ${DOMAIN:?put DOMAIN=play.example.org, with your own name, in a file named .env}
    ports:
      - '80:80'
      - '443:443'
      - '443:443/udp'
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    logging:
      driver: local

networks:
  default:
    # Without IPv6 here, Docker passes IPv6 visitors on from its own address, and they would all
    # share one visitor's limits.
    enable_ipv6: true
    ipam:
      config:
        - subnet: fd6b:756d:6900::/64

volumes:
  rooms:
  certificates:
