// A folder to copy into a pod and out of it.
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");

const FILES = 2000;
const FILE_BYTES = 16 << 10;
const FILES_PER_FOLDER = 100;

/** An empty folder that goes when the process ends. */
function scratchFolder() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "ferrokube-bench-"));
  process.on("exit", () => fs.rmSync(folder, { recursive: true }));
  return folder;
}

const filesIn = (site) =>
  Array.from({ length: FILES }, (_, i) => path.join(site, `${Math.floor(i / FILES_PER_FOLDER)}`, `${i}.html`));

/** Makes a folder called `site`, and gives its path. */
function writeSite() {
  const site = path.join(scratchFolder(), "site");
  for (const file of filesIn(site)) {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, Buffer.alloc(FILE_BYTES, path.basename(file)));
  }
  return site;
}

const isWholeSite = (site) =>
  filesIn(site).every((file) => fs.readFileSync(file).equals(Buffer.alloc(FILE_BYTES, path.basename(file))));

module.exports = { FILES, FILE_BYTES, isWholeSite, scratchFolder, writeSite };
