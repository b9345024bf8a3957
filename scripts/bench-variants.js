// Races the general search against Interactive Sudoku Solver, counting to 2 on one thread. Ours runs natively, and as wasm that
// is compiled like the worker. The wasm and the peer run in this process, so under one JavaScript engine.
//
//   NINEFOLD_DATA=FOLDER node scripts/bench-variants.js FOLDER_OF_THE_PEER

import { execFileSync, spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";

import { loadPeer } from "./bench/iss.js";

const FOLDER = "target/bench-variants";
/** The milliseconds after which the peer is stopped. They count as its time. */
const PATIENCE = 20_000;

/** @typedef {{count: number | null | undefined, ms: number}} Run */
/** @typedef {{name: string, family: string, peer: number, native: number, wasm: number}} Result */

function build() {
  const script = `source scripts/tools.sh; need_site_tools; need_wasm_opt
    cargo build --release --example time_variants --package ninefold-bench
    cargo build --profile worker --lib --package ninefold-bench --target $WASM_TARGET
    wasm-bindgen --target web --out-dir ${FOLDER} target/$WASM_TARGET/worker/ninefold_bench.wasm
    wasm-opt -Os --enable-simd --enable-bulk-memory --enable-nontrapping-float-to-int \\
      ${FOLDER}/ninefold_bench_bg.wasm -o ${FOLDER}/ninefold_bench_bg.wasm`;
  execFileSync("bash", ["-ec", script], { stdio: ["ignore", 2, 2] });
}

/**
 * The best of five runs, or of those that fit in 100 ms. Other programs lengthen the time that passes, and the compiler's threads
 * the processor time, so the lesser counts.
 * @param {() => Run["count"]} count @returns {Run}
 */
function measure(count) {
  const run = { count: /** @type {Run["count"]} */ (null), ms: Infinity };
  for (let runs = 0, spent = 0; runs < 5 && spent <= 100; runs++) {
    const [before, start] = [process.cpuUsage(), performance.now()];
    run.count = count();
    const [passed, { user, system }] = [performance.now() - start, process.cpuUsage(before)];
    // A short run can fall between two ticks of the processor's clock.
    const ms = passed < 20 ? passed : Math.min(passed, (user + system) / 1000);
    [run.ms, spent] = [Math.min(run.ms, ms), spent + ms];
  }
  return run;
}

/** @param {string} title @param {Result[]} results */
function printRow(title, results) {
  /** @param {(result: Result) => number} of */
  const sum = (of) => results.reduce((all, result) => all + of(result), 0);
  const peer = sum((it) => it.peer);
  const leads = /** @type {const} */ (["native", "wasm"]).flatMap((ours) => [
    peer / sum((it) => it[ours]),
    Math.exp(sum((it) => Math.log(it.peer / it[ours])) / results.length),
  ]);
  const times = [peer, sum((it) => it.native)].map((ms) => ms.toLocaleString("en", { maximumSignificantDigits: 3 }));
  console.log(`| ${[title, results.length, ...times, ...leads.map((lead) => `${lead.toFixed(1)}x`)].join(" | ")} |`);
}

const [data, peerFolder] = [process.env.NINEFOLD_DATA, process.argv[2]];
if (!data || !peerFolder) throw new Error("usage: NINEFOLD_DATA=FOLDER node scripts/bench-variants.js FOLDER_OF_THE_PEER");
const preparePeer = await loadPeer(resolve(peerFolder), PATIENCE);
build();
const bench = await import(pathToFileURL(join(FOLDER, "ninefold_bench.js")).href);
bench.initSync({ module: readFileSync(join(FOLDER, "ninefold_bench_bg.wasm")) });

const lines = readFileSync(join(data, "variants.jsonl"), "utf8").trim().split("\n");
const rows = lines.map((line) => JSON.parse(line)).map((row) => ({ ...row, wasm: bench.Variant.read(JSON.stringify(row.puzzle)) }));
const known = rows.filter((row) => row.wasm).map((row) => ({ ...row, peer: preparePeer(row.puzzle) }));
// Both are compiled while they run, so they first warm up on the quick puzzles.
for (const row of known.filter((row) => row.peer_ms && row.peer_ms < 50)) for (const count of [row.peer, () => row.wasm.count()]) count();

const native = spawn("target/release/examples/time_variants", { stdio: ["pipe", "pipe", "inherit"] });
const answers = createInterface({ input: native.stdout })[Symbol.asyncIterator]();
/** @type {Result[]} */
const results = [];
try {
  for (const row of known) {
    native.stdin.write(`${JSON.stringify(row.puzzle)}\n`);
    /** @type {Record<string, Run>} */
    const runs = { native: JSON.parse((await answers.next()).value), wasm: measure(() => row.wasm.count()), peer: measure(row.peer) };
    for (const [who, { count }] of Object.entries(runs)) {
      if (who === "peer" && count === null) console.log(`The peer was stopped on ${row.name}.`);
      else if (count !== row.count) throw new Error(`${who} counts ${count} on ${row.name}`);
    }
    results.push({ name: row.name, family: row.family, peer: runs.peer.ms, native: runs.native.ms, wasm: runs.wasm.ms });
  }
} finally {
  native.stdin.end();
}

console.log(`Node ${process.version}, ${known.length} of ${rows.length} puzzles\n`);
console.log("| Family | Puzzles | Peer, ms | Native, ms | Native, total | Native, mean | Wasm, total | Wasm, mean |");
console.log(`|---|${"--:|".repeat(7)}`);
for (const family of [...new Set(results.map((it) => it.family))].sort((a, b) => a.localeCompare(b))) {
  printRow(family, results.filter((it) => it.family === family));
}
printRow("All", results);
console.log("\n| Slowest | Peer, ms | Native, ms | Wasm, ms |\n|---|--:|--:|--:|");
for (const { name, peer, native, wasm } of results.sort((a, b) => b.native - a.native).slice(0, 5)) {
  console.log(`| ${[name, ...[peer, native, wasm].map(Math.round)].join(" | ")} |`);
}
