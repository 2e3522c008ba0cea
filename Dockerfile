# The compiler comes from PyPI, with the build's other needs, and stays behind in this stage.
FROM python:3.12-slim AS build

WORKDIR /build
COPY requirements.txt pyproject.toml hatch_build.py README.md LICENSE ./
COPY core ./core
COPY src ./src
RUN python -m venv /opt/lexiguess && /opt/lexiguess/bin/pip install --no-cache-dir -r requirements.txt

FROM python:3.12-slim

COPY --from=build /opt/lexiguess /opt/lexiguess
RUN useradd --create-home lexiguess && install -d -o lexiguess /data

USER lexiguess
WORKDIR /data
ENV PATH=/opt/lexiguess/bin:$PATH LEXIGUESS_DATABASE=/data/games.sqlite3
VOLUME /data
EXPOSE 5000
HEALTHCHECK CMD ["python", "-c", "import urllib.request; urllib.request.urlopen('http://localhost:5000/healthz')"]
CMD ["lexiguess", "serve", "--host", "0.0.0.0", "--port", "5000", "--no-browser"]
