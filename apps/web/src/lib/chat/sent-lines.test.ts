import { expect, test } from 'vitest';
import { SentLines } from './sent-lines';

test('going back and forward again returns the unsent line', () => {
  const sentLines = new SentLines();
  for (const line of ['a', 'b', 'a']) sentLines.add(line);
  const steps = ['back', 'back', 'back', 'forward', 'forward', 'forward'] as const;
  let shown = 'half a thought';
  const seen = steps.map((direction) => (shown = sentLines.step(direction, shown) ?? shown));
  expect(seen).toEqual(['a', 'b', 'b', 'a', 'half a thought', 'half a thought']);
});
