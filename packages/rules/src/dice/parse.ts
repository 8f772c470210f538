import type { Result } from '../data/result';
import { checkExpression } from './check';
import type { Expression, Link, Modifier, Shape, Term, Terms } from './expression';
import { attempt, DICE_LIMITS, DiceFault, grouped } from './fault';
import { fromDecimal, negate } from './fraction';
import { readComparison, readModifier } from './parse-modifier';
import { Reader } from './reader';

/** The values of `@dex` and the like, under lower-case names. */
export type Variables = Readonly<Record<string, number>>;

export function parseDice(text: string, variables: Variables = {}): Result<Expression> {
  return attempt(() => {
    const expression = new Parser(new Reader(text), variables).expression();
    checkExpression(expression);
    return expression;
  });
}

/** Recursive descent, with a method for each level of precedence from the loosest down. */
class Parser {
  private depth = 0;

  constructor(
    private readonly reader: Reader,
    private readonly variables: Variables,
  ) {}

  expression(): Expression {
    const { reader } = this;
    if (reader.finished) throw new DiceFault('There is nothing to roll. Try 2d6+1.', reader.at);
    const root = this.test();
    this.checkLength(reader.text.length);
    if (!reader.finished) {
      const hint = reader.peek(/\p{L}/uy) ? ' Put a # before a comment.' : '';
      throw new DiceFault(`"${reader.next}" does not belong here.${hint}`, reader.at);
    }
    const comment = reader.text.slice(reader.at + 1).trim();
    return { text: reader.text, root, ...(comment && { comment }) };
  }

  private test(): Term {
    const left = this.sum();
    const comparison = readComparison(this.reader);
    if (!comparison) return left;
    return this.from(left.at, { kind: 'test', left, comparison, right: this.sum() });
  }

  private sum(): Term {
    const first = this.product();
    const rest: Link[] = [];
    for (let sign; (sign = this.reader.take(/[+-]/y));) {
      rest.push({ operator: sign === '-' ? '-' : '+', term: this.product() });
    }
    return rest.length ? this.from(first.at, { kind: 'sum', first, rest }) : first;
  }

  private product(): Term {
    const first = this.signed();
    const rest: Link[] = [];
    for (let sign; (sign = this.reader.take(/[*/]|x(?![a-ce-z])/y));) {
      rest.push({ operator: sign === '/' ? '/' : '*', term: this.signed() });
    }
    return rest.length ? this.from(first.at, { kind: 'product', first, rest }) : first;
  }

  private signed(): Term {
    const { at } = this.reader;
    const minuses = this.reader.take(/[+-][\s+-]*/y)?.match(/-/g)?.length ?? 0;
    const inner = this.labelled(this.operand());
    return minuses % 2 ? this.from(at, { kind: 'negate', inner }) : inner;
  }

  private operand(): Term {
    const { reader } = this;
    const { at } = reader;
    if (reader.peek(/\{/y)) {
      const members = this.list(/\{/y, /\}/y, '}');
      return this.modified(at, { kind: 'group', members, modifiers: [] });
    }
    const name = reader.take(/(?:floor|ceil|round|abs|min|max)(?![a-z])/y);
    if (name) return this.call(at, name);

    const count = this.amount();
    if (reader.take(/d(?![a-eg-z])/y)) {
      const one: Term = { kind: 'number', value: 1, at, end: at };
      const sides = this.sides();
      return this.modified(at, { kind: 'dice', count: count ?? one, sides, modifiers: [] });
    }
    if (!count) throw reader.expected('a number or dice');
    return count;
  }

  private call(at: number, name: string): Term {
    if (!this.reader.peek(/\(/y)) throw this.reader.expected(`"(" after "${name}"`);
    const members = this.list(/\(/y, /\)/y, ')');
    if (name === 'min' || name === 'max') return this.from(at, { kind: 'extreme', name, members });
    const [inner, extra] = members;
    if (extra) throw new DiceFault(`"${name}" takes only one value.`, extra.at);
    const rounding = name === 'floor' || name === 'ceil' || name === 'round' ? name : 'abs';
    return this.from(at, { kind: 'rounding', name: rounding, inner });
  }

  private sides(): Term | 'fate' {
    const { reader } = this;
    const { at } = reader;
    if (reader.take(/f/y)) return 'fate';
    if (reader.take(/%/y)) return this.from(at, { kind: 'number', value: 100 });
    const sides = this.amount();
    if (!sides) throw reader.expected('the number of sides after "d"');
    return sides;
  }

  private modified(at: number, shape: Shape & { kind: 'dice' | 'group' }): Term {
    const modifiers: Modifier[] = [];
    let term = this.labelled(this.from(at, shape));
    for (let next; (next = readModifier(this.reader, (sign) => this.amount(sign), modifiers));) {
      if (modifiers.push(next) > DICE_LIMITS.modifiers) {
        throw new DiceFault(`Too many modifiers: the limit is ${DICE_LIMITS.modifiers}.`, next.at);
      }
      term = this.labelled({ ...term, ...shape, modifiers, end: this.reader.end });
    }
    return term;
  }

  private amount(signed = false): Term | undefined {
    const { reader } = this;
    const { at } = reader;
    this.checkLength(at);
    if (signed && reader.take(/-/y)) {
      const inner = this.amount();
      return inner && this.from(at, { kind: 'negate', inner });
    }
    if (reader.peek(/\(/y)) {
      const [inner, extra] = this.list(/\(/y, /\)/y, ')');
      if (extra) throw new DiceFault('A list goes in braces, as in {1d8,1d6}kh1.', extra.at);
      return this.from(at, { kind: 'brackets', inner });
    }
    const variable = reader.take(/@(?:\{[\w.]+\}|[\w.]*)/y)?.replace(/[@{}]/g, '');
    if (variable !== undefined) return this.variable(at, variable);
    const digits = reader.take(/\d*\.\d+|\d+/y);
    if (digits === undefined) return undefined;
    this.checkLength(reader.end);
    const sides = /d\s*$/i.test(reader.text.slice(0, at)) && !digits.includes('.');
    // However many digits dice or sides have, the limit to name is theirs, so stop short of ours.
    const capped = (sides || reader.peek(/d/y)) && Number(digits) > DICE_LIMITS.magnitude;
    const value = capped ? DICE_LIMITS.magnitude : fromDecimal(digits, at);
    return this.from(at, { kind: 'number', value });
  }

  private variable(at: number, variable: string): Term {
    const found = Object.hasOwn(this.variables, variable) ? this.variables[variable] : undefined;
    if (found === undefined || !(Math.abs(found) <= DICE_LIMITS.magnitude)) {
      const known = Object.keys(this.variables).map((name) => `@${name}`);
      const hint = known.length
        ? `The sheet has ${known.join(', ')}.`
        : 'There is no sheet to read.';
      throw new DiceFault(`@${variable.slice(0, 40)} is not known. ${hint}`, at);
    }
    const size = fromDecimal(Math.abs(found).toFixed(6), at);
    return this.from(at, { kind: 'number', value: found < 0 ? negate(size) : size, variable });
  }

  private list(open: RegExp, close: RegExp, closer: string): Terms {
    const { reader } = this;
    const { at } = reader;
    if (++this.depth > DICE_LIMITS.nesting) {
      throw new DiceFault(`Brackets are nested too deep: the limit is ${DICE_LIMITS.nesting}.`, at);
    }
    reader.take(open);
    const members: [Term, ...Term[]] = [this.test()];
    while (reader.take(/,/y)) members.push(this.test());
    if (!reader.take(close)) {
      if (reader.finished) throw new DiceFault(`This bracket needs a "${closer}" to close it.`, at);
      throw reader.expected(`"${closer}"`);
    }
    this.depth--;
    return members;
  }

  private labelled(term: Term): Term {
    const { reader } = this;
    const { at } = reader;
    if (!reader.peek(/\[/y)) return term;
    if (!reader.take(/\[[^\]]*\]/y)) throw new DiceFault('This label needs a "]" to close it.', at);
    const label = reader.text.slice(at + 1, reader.end - 1).trim();
    return { ...term, end: reader.end, ...(label && { label }) };
  }

  private from(at: number, shape: Shape): Term {
    return { ...shape, at, end: this.reader.end };
  }

  private checkLength(reached: number): void {
    const most = DICE_LIMITS.characters;
    if (reached > most) {
      throw new DiceFault(`The roll is too long: the limit is ${grouped(most)} characters.`, most);
    }
  }
}
