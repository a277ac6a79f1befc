FROM python:3.11-slim-bookworm

ENV PIP_NO_CACHE_DIR=1 PYTHONUNBUFFERED=1 SOLITAIRE_DATA_DIR=/data

# For backup and restore. Bookworm's client is version 15, like the database in the Compose file.
RUN apt-get update && apt-get install -y --no-install-recommends postgresql-client \
    && rm -rf /var/lib/apt/lists/*

WORKDIR /src
COPY requirements.txt ./
RUN pip install -r requirements.txt

COPY pyproject.toml README.md ./
COPY frontend frontend
COPY games games
COPY solitaire_site solitaire_site
RUN pip install --no-deps .

RUN useradd --uid 1000 --create-home hall && install -d -o hall -m 700 /data
USER hall
WORKDIR /data
VOLUME /data
# Compiles the solver into the image, so that a new worker is ready in a moment.
RUN solitaire solve penta 1 --seconds 0.1

EXPOSE 8000
CMD ["solitaire", "serve", "--host", "0.0.0.0", "--port", "8000"]
