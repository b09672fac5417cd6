FROM python:3.15-slim AS build
WORKDIR /src
COPY . .
RUN python -m venv /opt/shutbox \
 && /opt/shutbox/bin/pip install --no-cache-dir -c constraints.txt .

FROM python:3.15-slim
RUN useradd --system --uid 10001 shutbox && install -d -o shutbox /data
COPY --from=build /opt/shutbox /opt/shutbox
ENV PATH=/opt/shutbox/bin:$PATH \
    SHUTBOX_HOST=0.0.0.0 \
    SHUTBOX_PORT=8000 \
    SHUTBOX_STORE=sqlite:////data/shutbox.db
USER 10001
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=30s --timeout=5s --start-period=10s \
  CMD ["python", "-c", "import http.client, os; c = http.client.HTTPConnection('127.0.0.1', int(os.environ['SHUTBOX_PORT'])); c.request('GET', '/readyz'); exit(c.getresponse().status != 200)"]
ENTRYPOINT ["shutbox"]
CMD ["serve"]
