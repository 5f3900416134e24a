FROM python:3.11-slim-bookworm

RUN apt-get update \
    && apt-get install -y --no-install-recommends libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0 \
    && rm -rf /var/lib/apt/lists/* \
    && pip install --no-cache-dir uv \
    && useradd --create-home brikwars \
    && install -d -o brikwars /data

COPY . /source
RUN cd /source && UV_PROJECT_ENVIRONMENT=/app uv sync --frozen --no-dev --no-editable --no-cache --extra postgres

USER brikwars
ENV BRIKWARS_DATA=/data PATH=/app/bin:$PATH
# The LDraw parts library goes into the user's home, and so into the image.
RUN brikwars parts
VOLUME /data
EXPOSE 8000
ENTRYPOINT ["brikwars"]
CMD ["serve", "--host", "0.0.0.0", "--no-browser"]
