import { join } from 'node:path';
import ts from 'typescript';

/** What one entry point offers to a program that imports it. */
export interface Exported {
  readonly values: readonly string[];
  readonly types: readonly string[];
  /** Public members, as `Type.member`, and as `typeof value.member` for statics and constants. */
  readonly members: readonly string[];
}

/** Members whose own members are public too, though no entry point names their type. */
const LOOKED_INTO = ['HostedTable.log'];

const OPTIONS: ts.CompilerOptions = {
  target: ts.ScriptTarget.ES2023,
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  strict: true,
  types: [],
};

function isPublic({ name, declarations = [] }: ts.Symbol): boolean {
  if (name === 'prototype' || name.startsWith('#') || name.startsWith('__@')) return false;
  const isHidden = (declaration: ts.Declaration) =>
    ts.getCombinedModifierFlags(declaration) & ts.ModifierFlags.NonPublicAccessibilityModifier;
  const isLibrarys = (declaration: ts.Declaration) =>
    declaration.getSourceFile().fileName.includes('/node_modules/');
  return !declarations.some((declaration) => isHidden(declaration) || isLibrarys(declaration));
}

/** A union has the members of all its variants. */
function membersOf(checker: ts.TypeChecker, owner: string, type: ts.Type): string[] {
  if (type.isUnion()) return type.types.flatMap((variant) => membersOf(checker, owner, variant));
  const isObject = type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection);
  if (!isObject || checker.isArrayLikeType(type)) return [];
  return checker
    .getPropertiesOfType(type)
    .filter(isPublic)
    .flatMap((member) => {
      const name = `${owner}.${member.name}`;
      return LOOKED_INTO.includes(name)
        ? [name, ...membersOf(checker, name, checker.getTypeOfSymbol(member))]
        : name;
    });
}

function exportedBy(checker: ts.TypeChecker, module: ts.Symbol): Exported {
  // `export type` of a class or a constant still resolves to a value, which nobody can import.
  const runnable = new Set(
    checker.getPropertiesOfType(checker.getTypeOfSymbol(module)).map(({ name }) => name),
  );
  const [values, types, members] = [new Set<string>(), new Set<string>(), new Set<string>()];
  for (const exported of checker.getExportsOfModule(module)) {
    const { name, flags } = exported;
    const symbol = flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
    if (symbol.flags & ts.SymbolFlags.Type) {
      types.add(name);
      for (const member of membersOf(checker, name, checker.getDeclaredTypeOfSymbol(symbol)))
        members.add(member);
    }
    if (runnable.has(name)) {
      values.add(name);
      for (const member of membersOf(checker, `typeof ${name}`, checker.getTypeOfSymbol(symbol)))
        members.add(member);
    }
  }
  return { values: [...values].sort(), types: [...types].sort(), members: [...members].sort() };
}

/** Reads entry points such as `@darklantern/rules/dice`. One that does not resolve is left out. */
export function readExported(root: string, entries: readonly string[]): Record<string, Exported> {
  const importer = join(root, 'tests/importer.ts');
  const files = entries.flatMap((entry) => {
    const { resolvedModule } = ts.resolveModuleName(entry, importer, OPTIONS, ts.sys);
    return resolvedModule ? { entry, path: resolvedModule.resolvedFileName } : [];
  });
  const program = ts.createProgram(
    files.map(({ path }) => path),
    OPTIONS,
  );
  const checker = program.getTypeChecker();
  return Object.fromEntries(
    files.flatMap(({ entry, path }) => {
      const source = program.getSourceFile(path);
      const module = source && checker.getSymbolAtLocation(source);
      return module ? [[entry, exportedBy(checker, module)]] : [];
    }),
  );
}
