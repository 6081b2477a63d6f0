import ts from 'typescript';
import { fromRoot, root } from '../../scripts/root.mjs';

const ID = 'virtual:message-keys';

/** Each key of the type `Messages`, with its doc comment and the source of its English text. */
function readKeys() {
  const { config } = ts.readConfigFile(fromRoot('tsconfig.base.json'), ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent({ ...config, include: [], files: [] }, ts.sys, root);
  const entry = fromRoot('packages/react/src/index.ts');
  const program = ts.createProgram([entry], options);
  const checker = program.getTypeChecker();

  function sourceOf(property) {
    if (!ts.isShorthandPropertyAssignment(property)) return property.initializer;
    const symbol = checker.getShorthandAssignmentValueSymbol(property);
    const { valueDeclaration } =
      symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
    return valueDeclaration.initializer ?? valueDeclaration;
  }

  // Each set of English text is a constant such as `blossomMessages`.
  const english = new Map(
    program
      .getSourceFiles()
      .filter(({ fileName }) => fileName.includes('packages/react/src/'))
      .flatMap(({ statements }) => statements.filter(ts.isVariableStatement))
      .flatMap(({ declarationList }) => [...declarationList.declarations])
      .flatMap(({ name, initializer }) => (/Messages$/.test(name.text) && initializer?.properties) || [])
      .filter((property) => !ts.isSpreadAssignment(property))
      .map((property) => [
        property.name.text,
        sourceOf(property)
          .getText()
          .replace(/\s*\n\s*/g, ' '),
      ]),
  );

  const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(entry)));
  const messages = checker.getAliasedSymbol(exported.find(({ name }) => name === 'Messages'));
  return checker
    .getDeclaredTypeOfSymbol(messages)
    .getProperties()
    .map((key) => ({
      name: key.name,
      about: ts.displayPartsToString(key.getDocumentationComment(checker)).split('\n')[0],
      english: english.get(key.name),
    }))
    .sort((a, b) => a.name.localeCompare(b.name, 'en'));
}

export function messageKeys() {
  return {
    name: 'message-keys',
    resolveId: (id) => (id === ID ? `\0${ID}` : undefined),
    load: (id) => (id === `\0${ID}` ? `export default ${JSON.stringify(readKeys())};` : undefined),
  };
}
