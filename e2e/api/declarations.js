// Prints the built package's entry points, and the declaration of each name that it exports, without comments.
import { readFileSync } from 'node:fs';
import ts from 'typescript';

const { exports, types } = JSON.parse(readFileSync('../../package.json', 'utf8'));
const program = ts.createProgram([`../../${types}`], { noLib: true, types: [], module: ts.ModuleKind.NodeNext });
const checker = program.getTypeChecker();
const printer = ts.createPrinter({ removeComments: true });
const symbols = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(`../../${types}`)));

console.log(`${Object.keys(exports).join('\n')}\n`);
for (const symbol of symbols.sort((a, b) => (a.name < b.name ? -1 : 1))) {
  const { declarations } = symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
  for (const node of declarations) console.log(printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile()));
}
