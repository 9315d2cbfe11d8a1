import ts from 'typescript';
import { findings, type Finding } from './support.js';

/** What a module uses that the oldest browsers lack. Types tell `array.with` from any other `with`. */
export function checkScript(file: ts.SourceFile, program: ts.Program): Finding[] {
  const checker = program.getTypeChecker();
  const isBuiltIn = (symbol: ts.Symbol | undefined): symbol is ts.Symbol =>
    symbol?.declarations?.some((at) => program.isSourceFileDefaultLibrary(at.getSourceFile())) ??
    false;

  function featuresOf(node: ts.Node): string[] {
    if (ts.isRegularExpressionLiteral(node) || ts.isStringLiteralLike(node)) {
      const behind = /\(\?<[=!]/.test(node.text);
      return behind ? ['javascript.regular_expressions.lookbehind_assertion'] : [];
    }
    const symbol = ts.isIdentifier(node) ? checker.getSymbolAtLocation(node) : undefined;
    if (!isBuiltIn(symbol)) return [];
    const { name } = symbol;
    if (!ts.isPropertyAccessExpression(node.parent) || node.parent.name !== node) {
      return [`api.${name}`, `api.Window.${name}`, `javascript.builtins.${name}`];
    }
    const owner = node.parent.expression;
    const isStatic = checker.getTypeAtLocation(owner).getProperty('prototype') !== undefined;
    // MDN lists a member under the interface that has it, which may be neither the one that
    // declares it nor that of the value.
    const owners = new Set([
      ...(symbol.declarations ?? []).map(({ parent }) =>
        (parent as ts.NamedDeclaration).name?.getText(),
      ),
      ...lineOf(checker.getTypeAtLocation(owner).getNonNullableType()),
      owner.getText(),
    ]);
    return [...owners]
      .map((of = '') => of.replace(/^Readonly|Constructor$|Object$/g, '') || 'Object')
      .flatMap((of) => [
        `api.${of}.${name}${isStatic ? '_static' : ''}`,
        `javascript.builtins.${of}.${name}`,
      ]);
  }

  const found = new Map<string, Finding>();
  const visit = (node: ts.Node): void => {
    if (ts.isTypeNode(node) && !ts.isExpressionWithTypeArguments(node)) return;
    const line = file.getLineAndCharacterOfPosition(node.getStart()).line + 1;
    for (const one of findings(line, featuresOf(node))) found.set(`${line} ${one.message}`, one);
    node.forEachChild(visit);
  };
  visit(file);
  return [...found.values()];
}

/** The names of a type and of all that it extends. */
function lineOf(type: ts.Type): (string | undefined)[] {
  return [type.getSymbol()?.name, ...(type.getBaseTypes() ?? []).flatMap(lineOf)];
}
