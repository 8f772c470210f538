import { expect, test } from 'vitest';
import { Intake } from './intake';

const drained = (inTurn) => new Promise((settle) => inTurn(settle));

test('each socket keeps its order, and a burst on one holds up no other', async () => {
  const intake = new Intake();
  const [flood, other] = [intake.queue(), intake.queue()];
  const heard = [];
  for (const name of ['a1', 'a2', 'a3', 'a4']) flood(() => heard.push(name));
  for (const name of ['b1', 'b2']) other(() => heard.push(name));
  await drained(flood);
  expect(heard).toEqual(['a1', 'b1', 'a2', 'b2', 'a3', 'a4']);
});

test('a frame that arrives during a run of slow ones is heard before they end', async () => {
  const intake = new Intake();
  const [slow, other] = [intake.queue(), intake.queue()];
  const heard = [];
  for (let i = 0; i < 5; i++)
    slow(() => {
      if (i === 0) setImmediate(() => other(() => heard.push('other')));
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 15);
      heard.push(i);
    });
  await drained(slow);
  expect(heard).toEqual([0, 1, 'other', 2, 3, 4]);
});
