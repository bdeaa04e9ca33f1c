services:
  sevens-club:
    build: .
    env_file: .env
    environment:
      # Whatever .env says, the database must be on the volume.
      DATABASE_PATH: /data/sevens-club.db
    volumes:
      - data:/data
    init: true
    # The bot itself spaces out its logins, and does not keep trying a refused token.
    restart: unless-stopped

volumes:
  data:
