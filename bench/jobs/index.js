// Every other file here is a family of jobs, and exports a list of them. A job is one row of the results:
//   id, title    `realTitle` replaces the title against the real server
//   dataset      what it runs on; see workload/datasets.js
//   metrics      which to show: wall, thread, cpu, stall, heap, rss, addedRss
//   goals        by metric, how many times better than the better peer; `bareGoals` are over node:http2
//   headline     by metric, a label for the chart
//   clients      which can do the job (all, if left out)
//   optional     runs only when `--rows` asks for it
//   gzip, oneCore, replayOnly, realOnly
//   run({ open, data, meter, real, clientId, cluster })   measures once with `meter`, and throws if the result is wrong
const { readdirSync } = require("node:fs");
const path = require("node:path");

const leading = ["requests", "lists", "watches", "startup"];
const found = readdirSync(__dirname).map((file) => path.basename(file, ".js"));
const families = [...new Set([...leading, ...found])].filter((family) => family !== "index");
const jobs = families.flatMap((family) => require(`./${family}`).map((job) => ({ ...job, family })));

module.exports = { jobs };
