import type { Rolldown } from "tsdown";

const MODELS_FILE = "encoding-models.bin";

/** Fits jschardet into the bundle. Each edit must apply, so an upgrade that moves the code fails the build. */
export function encodingDetector(): Rolldown.Plugin {
  return {
    name: "encoding-detector",
    transform: {
      filter: { id: /jschardet.build.(?:pipeline.orchestrator|models.models\.bin)\.js$/ },
      handler(source, id) {
        if (id.endsWith("orchestrator.js")) {
          // Naming a text's language unpacks the models, which takes as long as a small audit.
          const quick = replaced(source, /results = _internal\.fillLanguages\(.*\)/, "");
          // Clients ignore a line such as "# coding: utf-16-le", so it would hide a file's text from us alone.
          return replaced(quick, /= detectMarkupCharset\(data\)/, "= null");
        }
        // The models are 1 MB that only a file in a code page needs.
        const data = /const data = "([^"]+)";/;
        const models = Buffer.from(data.exec(source)?.[1] ?? "", "base64");
        this.emitFile({ type: "asset", fileName: MODELS_FILE, source: models });
        const read = `require("node:fs").readFileSync(__dirname + "/../${MODELS_FILE}")`;
        return replaced(replaced(source, data, ""), /const raw = [^;]+;/, `const raw = ${read};`);
      },
    },
  };
}

function replaced(source: string, code: RegExp, replacement: string): string {
  if (!code.test(source)) throw new Error(`jschardet has no ${code}.`);
  return source.replace(code, replacement);
}
