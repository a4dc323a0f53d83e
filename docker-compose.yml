# See docs/deployment.md.
name: jarvis-bridge

services:
  bridge:
    build: .
    restart: unless-stopped
    env_file:
      - path: .env
        required: false
    environment:
      HOST: 0.0.0.0
      DATA_DIR: /data
      # The same inside and out, so that the links which the server prints work on the host.
      PORT: ${PORT:-3000}
    ports:
      - host_ip: ${HOST:-127.0.0.1}
        published: ${PORT:-3000}
        target: ${PORT:-3000}
    volumes:
      - data:/data
      - home:/home/node
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

  ollama:
    image: ollama/ollama
    profiles: [ollama]
    restart: unless-stopped
    environment:
      OLLAMA_CONTEXT_LENGTH: ${OLLAMA_CONTEXT_LENGTH:-4096}
    volumes:
      - ollama:/root/.ollama

volumes:
  data:
  home:
  ollama:
