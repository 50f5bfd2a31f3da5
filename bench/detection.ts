// npm run bench:detection -- [CORPUS] [COLLECTIONS]
// docs/detection.md says what the folders hold. Without one, its rows say "not measured".
import { printAccuracy } from "./detection/accuracy.ts";
import { auditCollections } from "./detection/collections.ts";
import { givenFolders, readCases, readCollections, readCorpus } from "./detection/samples.ts";
import { printGrowth, printThroughput } from "./detection/speed.ts";

const { corpus, collections } = givenFolders();
const samples = [
  ...readCases(),
  ...(corpus ? readCorpus(corpus) : []),
  ...(collections ? readCollections(collections) : []),
];
const audited = collections ? auditCollections(collections) : undefined;
const meetsTargets = printAccuracy(samples, audited?.flagged ?? new Set());
console.log(`\nThe skill collections: ${audited?.cost ?? "not measured"}`);
printThroughput(corpus);
printGrowth();
process.exitCode = meetsTargets ? 0 : 1;
