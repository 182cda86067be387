ARG BASE_IMAGE=python:3.13-slim
FROM ${BASE_IMAGE}

# matplotlib's own fonts have no Chinese, Japanese or Korean.
RUN apt-get update \
  && apt-get install -y --no-install-recommends fonts-wqy-microhei \
  && rm -rf /var/lib/apt/lists/*

COPY requirements.txt /opt/requirements.txt
RUN python3 -m venv /opt/venv \
  && /opt/venv/bin/pip install --no-cache-dir --only-binary :all: -r /opt/requirements.txt
# Listing the fonts takes a fifth of a worker's start.
RUN MPLCONFIGDIR=/opt/font-cache /opt/venv/bin/python -c 'import matplotlib.font_manager'

COPY worker/*.py /worker/
RUN chmod -R a+rX /worker

USER 65534:65534
WORKDIR /tmp
ENTRYPOINT ["/opt/venv/bin/python", "-B", "/worker/main.py"]
