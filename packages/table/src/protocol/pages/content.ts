// A page's text is laid out as y-prosemirror lays it out: an XmlElement for each node, and one
// XmlText for each run of text nodes, whose formats are the marks.
import type { PageMark, PageNode } from '@darklantern/journal/page';
import { HashSchema, IdSchema, JsonSchema, type Id, type JsonObject } from '@darklantern/rules';
import * as v from 'valibot';
import * as Y from 'yjs';

export type { PageMark, PageNode };

/** Any seat that may write a page can nest it without end. What lies deeper than this is not read. */
const MOST_NESTING = 64;

const AttrsSchema = v.optional(v.record(v.string(), JsonSchema));

function nodeSchema(depth: number): v.GenericSchema<PageNode> {
  const inner = depth < MOST_NESTING ? nodeSchema(depth + 1) : v.never('is nested too deeply');
  return v.object({
    type: IdSchema,
    attrs: AttrsSchema,
    content: v.optional(v.array(inner)),
    text: v.optional(v.string()),
    marks: v.optional(v.array(v.object({ type: IdSchema, attrs: AttrsSchema }))),
  });
}

export const PageNodeSchema = /* @__PURE__ */ nodeSchema(0);

export const fragmentOf = (page: Y.Doc): Y.XmlFragment => page.getXmlFragment('page');

/** A page holds only the id of a GM's passage. Its text is in prep, which no player is sent. */
export const passageIn = (prep: Y.Doc, id: Id): Y.XmlFragment =>
  prep.getXmlFragment(`passage/${id}`);

export const passageIdOf = ({ type, attrs }: PageNode): Id | undefined =>
  type === 'secret' && v.is(IdSchema, attrs?.id) ? attrs.id : undefined;

function readText(run: Y.XmlText): PageNode[] {
  const parts = run.toDelta() as { insert: unknown; attributes?: Record<string, unknown> }[];
  return parts.flatMap(({ insert, attributes = {} }) => {
    if (typeof insert !== 'string') return [];
    const marks = Object.entries(attributes).map(([type, attrs]) => ({
      type,
      ...withAttrs(attrs),
    }));
    return { type: 'text', text: insert, ...(marks.length > 0 && { marks }) };
  });
}

function withAttrs(stored: unknown): { attrs?: JsonObject } {
  if (typeof stored !== 'object' || stored === null) return {};
  const plain = Object.entries(stored).filter(([, value]) => !(value instanceof Y.AbstractType));
  const attrs = Object.fromEntries(plain);
  return plain.length > 0 && v.is(JsonSchema, attrs) ? { attrs: attrs as JsonObject } : {};
}

export function readNodes(parent: Y.XmlFragment, depth = 0): PageNode[] {
  if (depth >= MOST_NESTING) return [];
  return parent.toArray().flatMap((child) => {
    if (child instanceof Y.XmlText) return readText(child);
    if (!(child instanceof Y.XmlElement)) return [];
    const content = readNodes(child, depth + 1);
    return {
      type: child.nodeName,
      ...withAttrs(child.getAttributes()),
      ...(content.length > 0 && { content }),
    };
  });
}

function makeText(run: readonly PageNode[]): Y.XmlText {
  const text = new Y.XmlText();
  text.applyDelta(
    run.map(({ text: insert = '', marks = [] }) => ({
      insert,
      attributes: Object.fromEntries(marks.map(({ type, attrs = {} }) => [type, attrs])),
    })),
  );
  return text;
}

function makeElement({ type, attrs = {}, content = [] }: PageNode): Y.XmlElement {
  const element = new Y.XmlElement(type);
  for (const [name, value] of Object.entries(attrs))
    if (value !== null) element.setAttribute(name, value as string);
  element.insert(0, makeChildren(content));
  return element;
}

function makeChildren(nodes: readonly PageNode[]): (Y.XmlElement | Y.XmlText)[] {
  const children: (PageNode | PageNode[])[] = [];
  for (const node of nodes) {
    const last = children.at(-1);
    if (node.type !== 'text') children.push(node);
    else if (Array.isArray(last)) last.push(node);
    else children.push([node]);
  }
  return children.map((child) => (Array.isArray(child) ? makeText(child) : makeElement(child)));
}

export function replaceNodes(parent: Y.XmlFragment, nodes: readonly PageNode[]): void {
  parent.doc?.transact(() => {
    parent.delete(0, parent.length);
    parent.insert(0, makeChildren(nodes));
  });
}

export const everyNode = (nodes: readonly PageNode[]): PageNode[] =>
  nodes.flatMap((node) => [node, ...everyNode(node.content ?? [])]);

/** With prep, each `secret` node holds its passage. Without, those nodes are left out. */
export const withPassages = (nodes: readonly PageNode[], prep: Y.Doc | undefined): PageNode[] =>
  nodes.flatMap((node) => {
    if (node.type !== 'secret')
      return node.content ? { ...node, content: withPassages(node.content, prep) } : node;
    const id = passageIdOf(node);
    return prep && id ? { ...node, content: readNodes(passageIn(prep, id)) } : [];
  });

/** The hash in each node's `asset` attribute. */
export const assetsIn = (nodes: readonly PageNode[]): string[] => [
  ...new Set(
    everyNode(nodes).flatMap(({ attrs }) => (v.is(HashSchema, attrs?.asset) ? attrs.asset : [])),
  ),
];

const INLINE = new Set(['text', 'hard_break', 'reference']);

/** With a line to each block. */
export function plainText(nodes: readonly PageNode[]): string {
  const parts = nodes.map(({ type, text, attrs, content }) => {
    if (type === 'hard_break') return '\n';
    return text ?? (typeof attrs?.alt === 'string' ? attrs.alt : plainText(content ?? []));
  });
  return parts.join(nodes.every(({ type }) => INLINE.has(type)) ? '' : '\n');
}
