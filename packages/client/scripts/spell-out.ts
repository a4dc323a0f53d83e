import ts from "typescript";

const { TypeFlags, SymbolFlags, ElementFlags } = ts;
/** What an upload takes, by the names that Node and browsers have for it. `FileLike` is tRPC's. */
const BYTES = new Map(Object.entries({ Blob: "Blob", FileLike: "File", Uint8Array: "Uint8Array" }));

/**
 * A module's exported types as declarations that import nothing.
 *
 * The compiler's own printer will not do: it names the zod, tRPC and Prisma types that a type was made from,
 * and prints `any` below a certain depth.
 */
export function spellOut(program: ts.Program, file: string): string {
  const checker = program.getTypeChecker();
  const source = program.getSourceFile(file);
  const module = source && checker.getSymbolAtLocation(source);
  if (!module) throw new Error(`${file} is not a module of the program.`);

  const declarations: string[] = [];
  const open = new Set<ts.Type>();
  /** A type that contains itself can be written only with a name. */
  const names = new Map<ts.Type, string>();

  function spell(type: ts.Type, path: string): string {
    if (type.flags & TypeFlags.Any) throw new Error(`${path} is any. Give it a type, if only unknown.`);
    if (type.flags & TypeFlags.Boolean) return "boolean";
    if (!(type.flags & TypeFlags.StructuredType)) return checker.typeToString(type);
    const bytes = BYTES.get(type.getSymbol()?.name ?? "");
    if (bytes) return bytes;

    if (open.has(type) && !names.has(type)) names.set(type, `Recursive${names.size + 1}`);
    const known = names.get(type);
    if (known) return known;

    open.add(type);
    const text = spellStructure(type, path);
    open.delete(type);
    const name = names.get(type);
    if (name) declarations.push(`type ${name} = ${text};`);
    return name ?? text;
  }

  function spellStructure(type: ts.Type, path: string): string {
    if (type.isUnion()) return `(${type.types.map((member) => spell(member, path)).join(" | ")})`;
    if (type.isIntersection()) return `(${type.types.map((member) => spell(member, path)).join(" & ")})`;
    if (checker.isTupleType(type)) return spellTuple(type as ts.TupleTypeReference, path);
    if (checker.isArrayType(type)) {
      const items = checker
        .getTypeArguments(type as ts.TypeReference)
        .map((item) => spell(item, `${path}[]`));
      return `${type.symbol.name}<${items.join()}>`;
    }
    if (type.getCallSignatures().length > 0)
      throw new Error(`${path} is a function, which JSON cannot carry.`);

    const properties = checker.getPropertiesOfType(type).map((property) => {
      const comment = ts.displayPartsToString(property.getDocumentationComment(checker));
      const mark = property.flags & SymbolFlags.Optional ? "?" : "";
      const value = spell(checker.getTypeOfSymbol(property), `${path}.${property.name}`);
      return `${comment && `/** ${comment} */\n`}${JSON.stringify(property.name)}${mark}: ${value};\n`;
    });
    const indexes = checker
      .getIndexInfosOfType(type)
      .map((index) => `[key: ${spell(index.keyType, path)}]: ${spell(index.type, `${path}[]`)};\n`);
    return `{\n${[...properties, ...indexes].join("")}}`;
  }

  function spellTuple(tuple: ts.TupleTypeReference, path: string): string {
    const items = checker.getTypeArguments(tuple).map((item, i) => {
      const flags = tuple.target.elementFlags[i] ?? ElementFlags.Required;
      const text = spell(item, `${path}[${i}]`);
      if (flags & ElementFlags.Rest) return `...Array<${text}>`;
      return flags & ElementFlags.Optional ? `${text}?` : text;
    });
    return `${tuple.target.readonly ? "readonly " : ""}[${items.join(", ")}]`;
  }

  for (const symbol of checker.getExportsOfModule(module)) {
    const text = spell(checker.getDeclaredTypeOfSymbol(symbol), symbol.name);
    declarations.push(`export type ${symbol.name} = ${text};`);
  }
  return declarations.join("\n\n");
}
