# The server with the built site. See docs/hosting.md.
FROM python:3.11-slim-trixie AS builder
RUN apt-get update && apt-get install --yes --no-install-recommends nodejs npm
COPY . /source
RUN python -m venv /opt/venv && /opt/venv/bin/pip install --no-cache-dir --prefer-binary "/source[server]"
WORKDIR /work
RUN /opt/venv/bin/gem-cascade build

FROM python:3.11-slim-trixie
RUN useradd --uid 10001 gems && install --directory --owner gems /data
COPY --from=builder /opt/venv /opt/venv
COPY --from=builder /work/build/web /opt/site
USER 10001
ENV PATH=/opt/venv/bin:$PATH GEM_CASCADE_DATABASE=sqlite:////data/server.sqlite
VOLUME /data
EXPOSE 8000
HEALTHCHECK CMD ["python", "-c", "import urllib.request as web; web.urlopen('http://127.0.0.1:8000/api/health')"]
ENTRYPOINT ["gem-cascade", "server", "--host", "0.0.0.0", "--port", "8000", "--site", "/opt/site"]
