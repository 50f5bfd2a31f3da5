import { readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { expect, it } from "vitest";
import { folderWith, ROOT } from "../support/files.ts";
import { fixturePath } from "./workspace.ts";

const keyOf = (type, name) => type.getProperties().find((symbol) => symbol.name === name);
const isOptional = (symbol) => (symbol.flags & ts.SymbolFlags.Optional) !== 0;

/** What the declarations in `currentFile` lack of those in `releasedFile`. Keys and union members may be added. */
function lostTypes(releasedFile, currentFile) {
  const options = { strict: true, types: [], lib: ["lib.es2023.d.ts"] };
  const program = ts.createProgram([releasedFile, currentFile], options);
  const checker = program.getTypeChecker();
  const compared = new Map();

  function exportsOf(file) {
    const symbols = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)));
    return new Map(
      symbols.map((alias) => {
        const symbol = alias.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(alias) : alias;
        const isType = symbol.flags & ts.SymbolFlags.Type;
        return [
          alias.name,
          isType ? checker.getDeclaredTypeOfSymbol(symbol) : checker.getTypeOfSymbol(symbol),
        ];
      }),
    );
  }

  /** `isInput` is true within a parameter, where a new key has to be optional. */
  function lost(before, after, isInput) {
    if (!after) return [" is gone"];
    if (before === after) return [];
    const key = `${before.id} ${after.id} ${isInput}`;
    // Set first, because types refer to themselves.
    if (!compared.has(key)) compared.set(key, []).set(key, compare(before, after, isInput));
    return compared.get(key);
  }

  function compare(before, after, isInput) {
    if (before.isUnion()) return before.types.flatMap((member) => lost(member, after, isInput));
    if (after.isUnion())
      return after.types
        .map((member) => lost(before, member, isInput))
        .sort((a, b) => a.length - b.length)[0];
    const hasMembers = ({ flags }) => flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection);
    if (!hasMembers(before) || !hasMembers(after))
      return checker.isTypeAssignableTo(before, after) ? [] : [` lost ${checker.typeToString(before)}`];
    if (before.target && before.target === after.target) {
      const parts = checker.getTypeArguments(after);
      return checker.getTypeArguments(before).flatMap((part, at) => lost(part, parts[at], isInput));
    }
    return [...lostKeys(before, after, isInput), ...lostCalls(before, after, isInput)];
  }

  function lostKeys(before, after, isInput) {
    const changed = before.getProperties().flatMap((old) => {
      const now = keyOf(after, old.name);
      if (now && !isInput && isOptional(now) && !isOptional(old)) return [`.${old.name} became optional`];
      const lines = lost(checker.getTypeOfSymbol(old), now && checker.getTypeOfSymbol(now), isInput);
      return lines.map((line) => `.${old.name}${line}`);
    });
    const required = after.getProperties().filter((now) => !isOptional(now) && !keyOf(before, now.name));
    return [...changed, ...(isInput ? required : []).map(({ name }) => `.${name} became required`)];
  }

  function lostCalls(before, after, isInput) {
    return before.getCallSignatures().flatMap((old, index) => {
      const now = after.getCallSignatures()[index];
      if (!now || now.minArgumentCount > old.minArgumentCount) return [" needs other arguments"];
      const parameter = (signature, at) => signature.getTypeParameterAtPosition(at);
      return [
        ...old.parameters.flatMap((_, at) => lost(parameter(old, at), parameter(now, at), !isInput)),
        ...lost(old.getReturnType(), now.getReturnType(), isInput),
      ].map((line) => `()${line}`);
    });
  }

  const current = exportsOf(currentFile);
  return [...exportsOf(releasedFile)].flatMap(([name, type]) =>
    lost(type, current.get(name), /Options$/.test(name)).map((line) => name + line),
  );
}

it("the library's types hold all that was released", () => {
  // Kept as text, out of reach of a rename across all TypeScript files.
  const folder = folderWith({ "released.d.ts": readFileSync(fixturePath("library.d.txt")) });
  expect(lostTypes(join(folder, "released.d.ts"), join(ROOT, "dist/index.d.ts"))).toEqual([]);
});

it("the comparison allows additions and names each loss", () => {
  const folder = folderWith({
    "old.d.ts": `export type Gone = 1;
      export function run(options: { path?: string }): Promise<{ kind: "a" | "b"; list: { id: string }[] }>;`,
    "new.d.ts": `export function run(options: { path?: string; deep?: true; must: 1 }):
      Promise<{ kind: "a" | "c"; list: { name: string }[]; more: 1 }>;`,
  });
  expect(lostTypes(join(folder, "old.d.ts"), join(folder, "new.d.ts")).sort()).toEqual([
    "Gone is gone",
    'run().kind lost "b"',
    "run().list.id is gone",
    "run().must became required",
  ]);
});
