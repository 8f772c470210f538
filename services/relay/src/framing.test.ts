import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { sendOver } from './framing';

test('messages of every length arrive whole and in order, and none follows the close', async () => {
  const messages = [0, 1, 125, 126, 127, 65_535, 65_536, 300, 200_000, 7].map((length, i) =>
    Buffer.alloc(length, i + 1),
  );
  const sent = [...messages, messages[2], messages[2]];
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  onTestFinished(() => server.close());
  server.on('connection', (socket, request) => {
    for (const message of sent) sendOver(socket, request.socket, message);
    socket.close(4410);
    sendOver(socket, request.socket, messages[1]);
  });
  await once(server, 'listening');

  const heard = [];
  const client = new WebSocket(`ws://127.0.0.1:${server.address().port}`);
  client.on('message', (message, isBinary) => heard.push(isBinary && message.toString('hex')));
  const [code] = await once(client, 'close');
  expect(code).toBe(4410);
  expect(heard).toEqual(sent.map((message) => message.toString('hex')));
});
