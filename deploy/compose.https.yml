# Added to docker-compose.yml, this makes the site public at https://$SOLITAIRE_DOMAIN.
services:
  proxy:
    ports:
      - "80:80"
      - "443:443"
    environment:
      PROXY_SITE: "${SOLITAIRE_DOMAIN:?Set SOLITAIRE_DOMAIN to a name such as cards.example}"
      PROXY_TLS: "${PROXY_TLS:-}"

  web:
    environment:
      ALLOWED_HOSTS: "${SOLITAIRE_DOMAIN}"
      SITE_URL: "https://${SOLITAIRE_DOMAIN}"
      SOLITAIRE_HTTPS: "on"
