FROM python:3.12-slim

WORKDIR /build
COPY requirements.txt pyproject.toml README.md LICENSE ./
COPY src ./src
RUN pip install --no-cache-dir -r requirements.txt \
    && useradd --create-home lexiguess \
    && install -d -o lexiguess /data

USER lexiguess
WORKDIR /data
# Compile the kernels now. They are compiled again only if the container runs on another kind of processor.
RUN lexiguess suggest salet=..... && lexiguess hangman suggest _a___

ENV LEXIGUESS_DATABASE=/data/games.sqlite3
VOLUME /data
EXPOSE 5000
HEALTHCHECK CMD ["python", "-c", "import urllib.request; urllib.request.urlopen('http://localhost:5000/healthz')"]
# The first process of a container ignores SIGTERM unless it has a handler.
STOPSIGNAL SIGINT
CMD ["lexiguess", "serve", "--host", "0.0.0.0", "--port", "5000", "--no-browser"]
