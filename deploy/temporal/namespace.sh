#!/bin/sh
# Makes the namespace, unless it is there, and waits until the server knows it.
set -eu

for _ in $(seq 60); do
  temporal workflow count 2>/dev/null && exit
  temporal operator namespace create --namespace "$TEMPORAL_NAMESPACE" --retention 720h || true
  sleep 2
done
echo "The namespace $TEMPORAL_NAMESPACE could not be made at $TEMPORAL_ADDRESS." >&2
exit 1
