// A record of like things, such as a scene's walls, compresses far better a field at a time.
import { isRecord } from '@darklantern/rules';
import * as v from 'valibot';
import { parseJson } from './json';
import { MB } from './limits';

/** What starts a piece that is sent in columns. No JSON does. */
const MARK = 'columns\n';
const MOST_BYTES = 2 * MB;
const MOST_SHAPES = 16;

const ColumnsSchema = v.object({
  /** For each set of fields, their names and then their values. */
  shapes: v.array(v.tuple([v.array(v.string()), v.array(v.array(v.unknown()))])),
  /** The shape of each thing in turn. */
  order: v.array(v.number()),
});
type Columns = v.InferOutput<typeof ColumnsSchema>;

/** The piece as it is, unless it is a record of a few kinds of thing, each under its id. */
export function toColumns(piece: string): string {
  const things = piece.length <= MOST_BYTES && parseJson(piece);
  if (!isRecord(things)) return piece;
  const { shapes, order }: Columns = { shapes: [], order: [] };
  for (const [id, thing] of Object.entries(things)) {
    if (!isRecord(thing) || thing.id !== id) return piece;
    const fields = Object.keys(thing);
    let shape = shapes.findIndex(
      ([names]) => names.length === fields.length && names.every((name, i) => name === fields[i]),
    );
    if (shape < 0) shape = shapes.push([fields, fields.map(() => [])]) - 1;
    if (shape >= MOST_SHAPES) return piece;
    order.push(shape);
    fields.forEach((field, i) => shapes[shape]?.[1][i]?.push(thing[field]));
  }
  return MARK + JSON.stringify({ shapes, order });
}

/** The piece that was sent, which the caller checks against its hash. */
export function fromColumns(sent: string): string {
  const columns = sent.startsWith(MARK) && parseJson(sent.slice(MARK.length));
  if (!v.is(ColumnsSchema, columns)) return sent;
  const read = columns.shapes.map(() => 0);
  const things = columns.order.map((shape) => {
    const [[fields, values] = [[], []], row = 0] = [columns.shapes[shape], read[shape]];
    read[shape] = row + 1;
    return Object.fromEntries(fields.map((field, i) => [field, values[i]?.[row]]));
  });
  return JSON.stringify(Object.fromEntries(things.map((thing) => [thing.id, thing])));
}
