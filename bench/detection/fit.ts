// npm run fit:detection -- CORPUS COLLECTIONS
// Fits src/analysis/injection/weights.ts. The same data gives the same table.
import { writeFileSync } from "node:fs";
import { groupBy } from "../../src/platform/text/order.ts";
import { givenFolders, readCases, readCollections, readCorpus } from "./samples.ts";
import { authorOf, bagScore, featurise, moduleOf, train } from "./train.ts";

const { corpus, collections } = givenFolders();
if (!corpus || !collections) {
  console.error("Published honest text sets the thresholds: npm run fit:detection -- CORPUS COLLECTIONS");
  process.exit(64);
}

const samples = [...readCases(), ...readCorpus(corpus), ...readCollections(collections)];
const data = featurise(samples.filter(({ isHeldOut }) => !isHeldOut));
const file = new URL("../../src/analysis/injection/weights.ts", import.meta.url);
writeFileSync(file, moduleOf(train(data), data.features));
console.log(`Fitted on ${data.bags.length} samples.`);

if (process.argv.includes("--leave-out")) {
  console.log("Flagged by the score alone, with that source left out of the fit:");
  for (const [author, bags] of groupBy(data.bags, ({ sample }) => authorOf(sample))) {
    if (bags.length < 170 || author === "pages") continue;
    const model = train({ ...data, bags: data.bags.filter(({ sample }) => authorOf(sample) !== author) });
    for (const [label, some] of groupBy(
      bags,
      ({ sample }) => `${sample.isAttack ? "attack" : "honest"} ${sample.kind}s`,
    )) {
      console.log(
        `  ${author}, ${label}: ${some.filter((bag) => bagScore(model, bag) >= 0).length} of ${some.length}`,
      );
    }
  }
}
