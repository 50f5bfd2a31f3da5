#!/usr/bin/env node
import { enableCompileCache } from "./compile-cache.ts";

enableCompileCache();
// Imported late, because the cache serves only what is loaded after it.
void import("../main.ts").then(({ main }) => main(process.argv.slice(2)));
