# The server on MariaDB. See docs/hosting.md.
services:
  server:
    build: .
    environment:
      GEM_CASCADE_DATABASE: mariadb://gems:${DATABASE_PASSWORD:?set it to letters and digits}@database/gems
    ports:
      - "127.0.0.1:8000:8000"
    depends_on:
      database:
        condition: service_healthy
    # Reaps any worker that has died.
    init: true
    restart: unless-stopped

  database:
    image: mariadb:10.11
    environment:
      MARIADB_DATABASE: gems
      MARIADB_USER: gems
      MARIADB_PASSWORD: ${DATABASE_PASSWORD}
      MARIADB_RANDOM_ROOT_PASSWORD: "1"
    volumes:
      - database:/var/lib/mysql
    healthcheck:
      test: ["CMD", "healthcheck.sh", "--connect", "--innodb_initialized"]
      interval: 5s
      retries: 20
    restart: unless-stopped

volumes:
  database:
