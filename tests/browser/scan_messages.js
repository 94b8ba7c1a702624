// Lists the browser's calls for messages, and its strings that read like English, for
// test_messages.py. The type checker tells which ids and values a call can have.

import { fileURLToPath } from "node:url";
import ts from "typescript";

const root = fileURLToPath(new URL("../..", import.meta.url));
const { config } = ts.readConfigFile(`${root}tsconfig.json`, ts.sys.readFile);
const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, root);
const program = ts.createProgram(fileNames, options);
const checker = program.getTypeChecker();

const ENGLISH = /(^|\s)\p{Lu}\p{Ll}+\b|\p{L}{2},? \p{L}{2}| \p{Ll}{2,}[ .:]/u;
const found = { calls: [], prose: [] };

function idsOf(node) {
  if (ts.isTemplateExpression(node)) {
    const extend = (starts, { expression, literal }) =>
      starts.flatMap((start) => idsOf(expression).map((part) => start + part + literal.text));
    return node.templateSpans.reduce(extend, [node.head.text]);
  }
  const type = checker.getTypeAtLocation(node);
  return (type.isUnion() ? type.types : [type]).map((one) => one.value ?? `<${node.getText()}>`);
}

/** Class names, and errors that only a programmer sees. */
const isForProgrammers = (node) =>
  ts.findAncestor(
    node,
    (outer) =>
      (ts.isPropertyAssignment(outer) && outer.name.getText() === "class") ||
      (ts.isNewExpression(outer) && /Error$/.test(outer.expression.getText())),
  );

function visit(node) {
  if (ts.isCallExpression(node) && /^message(Parts)?$/.test(node.expression.getText())) {
    const [id, given] = node.arguments;
    const values = given ? checker.getTypeAtLocation(given).getProperties() : [];
    for (const one of idsOf(id)) found.calls.push([one, values.map(({ name }) => name)]);
  }
  const isText = ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node);
  if (isText && ENGLISH.test(node.text) && !isForProgrammers(node)) found.prose.push(node.text);
  ts.forEachChild(node, visit);
}

for (const name of fileNames) {
  if (!name.endsWith("shared/messages.js")) visit(program.getSourceFile(name));
}
process.stdout.write(JSON.stringify(found));
