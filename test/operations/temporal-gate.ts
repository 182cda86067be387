// What Temporal Cloud puts before a server: TLS, and a demand for an API key or a client's certificate.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect, constants, createSecureServer, type Http2Session, type ServerHttp2Stream } from 'node:http2';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import type { TLSSocket } from 'node:tls';

const API_KEY = 'key-of-the-namespace';
const UNAUTHENTICATED = 16;

export interface Gate {
  /** Temporal's own variables: enough to trust the gate, and each way of passing it. */
  env: Record<'trusting' | 'withKey' | 'withCertificate', Record<string, string>>;
  /** Such as `key PollWorkflowTaskQueue`, or `refused GetSystemInfo`. */
  calls: Set<string>;
  close(): void;
}

function makeCertificates(folder: string): void {
  const make = (name: string, ...flags: string[]) => {
    const key = ['-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:prime256v1', '-nodes', '-keyout', `${name}.key`];
    const request = ['req', '-x509', '-subj', `/CN=${name}`, '-out', `${name}.pem`, ...key, ...flags];
    execFileSync('openssl', request, { cwd: folder, stdio: 'pipe' });
  };
  const signed = ['-CA', 'ca.pem', '-CAkey', 'ca.key', '-addext', 'basicConstraints=CA:FALSE'];
  make('ca');
  make('server', ...signed, '-addext', 'subjectAltName=DNS:temporal.test');
  make('client', ...signed);
}

export async function startGate(serverAddress: string, folder: string): Promise<Gate> {
  makeCertificates(folder);
  const [ca, cert, key] = ['ca.pem', 'server.pem', 'server.key'].map((name) => readFileSync(join(folder, name)));
  const gate = createSecureServer({ ca, cert, key, requestCert: true, rejectUnauthorized: false });
  const server = connect(`http://${serverAddress}`).on('error', () => {});
  const sessions: Http2Session[] = [server];
  const calls = new Set<string>();

  gate.on('session', (session) => sessions.push(session));
  gate.on('stream', (stream: ServerHttp2Stream, headers) => {
    stream.on('error', () => {});
    const certified = (stream.session!.socket as TLSSocket).authorized;
    const pass = headers.authorization === `Bearer ${API_KEY}` ? 'key' : certified ? 'certificate' : 'refused';
    calls.add(`${pass} ${headers[':path']?.split('/').at(-1)}`);
    if (pass === 'refused') {
      const refusal = { 'grpc-status': UNAUTHENTICATED, 'grpc-message': 'Request unauthorized.' };
      return stream.respond({ 'content-type': 'application/grpc', ...refusal }, { endStream: true });
    }
    const onward = server.request({ ...headers, ':scheme': 'http' }).on('error', () => stream.close());
    let trailers = {};
    onward.on('trailers', (received) => {
      trailers = received;
    });
    onward.on('response', (answer) => {
      if (stream.closed) return;
      if (answer['grpc-status']) return stream.respond(answer, { endStream: true });
      stream.respond(answer, { waitForTrailers: true });
      onward.pipe(stream);
    });
    stream.on('wantTrailers', () => stream.sendTrailers(trailers));
    stream.on('close', () => onward.close(constants.NGHTTP2_CANCEL)).pipe(onward);
  });
  await once(gate.listen(0, '127.0.0.1'), 'listening');

  const trusting = {
    TEMPORAL_ADDRESS: `127.0.0.1:${(gate.address() as AddressInfo).port}`,
    TEMPORAL_TLS_SERVER_CA_CERT_PATH: join(folder, 'ca.pem'),
    TEMPORAL_TLS_SERVER_NAME: 'temporal.test',
  };
  const withCertificate = {
    ...trusting,
    TEMPORAL_TLS_CLIENT_CERT_PATH: join(folder, 'client.pem'),
    TEMPORAL_TLS_CLIENT_KEY_PATH: join(folder, 'client.key'),
  };
  return {
    env: { trusting, withKey: { ...trusting, TEMPORAL_API_KEY: API_KEY }, withCertificate },
    calls,
    close() {
      gate.close();
      for (const session of sessions) session.destroy();
    },
  };
}
