import type { Runtime } from '../recorder';

// Two layers, and both are needed. The frame has no origin, so it has no storage and no way into the
// page; its policy, which the worker inherits, allows no request.
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; worker-src blob:";

// A classic worker, since a module worker does not start in such a frame.
const RELAY = `onmessage = ({ source, data: script, ports: [port] }) => {
  if (source !== parent) return;
  onmessage = null;
  const worker = new Worker(URL.createObjectURL(new Blob([script])));
  port.onmessage = ({ data }) => (data ? worker.postMessage(data) : worker.terminate());
  worker.onmessage = ({ data }) => port.postMessage(data);
  worker.onerror = ({ message }) => port.postMessage({ type: 'broken', message: String(message) });
};`;

/** Starts a runner script where it can reach nothing but the port that it answers on. */
export async function openSandbox(
  script: string,
  onMessage: (data: unknown) => void,
): ReturnType<Runtime['open']> {
  const frame = document.createElement('iframe');
  frame.hidden = true;
  frame.title = 'Interpreter';
  frame.sandbox.add('allow-scripts');
  frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${RELAY}</script>`;
  await new Promise((resolve) => {
    frame.onload = resolve;
    document.body.append(frame);
  });

  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data }) => onMessage(data);
  frame.contentWindow!.postMessage(script, '*', [port2]);
  return {
    post: (message) => port1.postMessage(message),
    close() {
      port1.postMessage(null);
      port1.close();
      frame.remove();
    },
  };
}
