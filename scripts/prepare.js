// npm runs this in the clone that it makes for a git URL, and in a checkout on every install and pack.
// Only a tree with no binary is built: a release packs binaries that other machines made.
const { readdirSync } = require("node:fs");
const path = require("node:path");

const isBuilt = readdirSync(path.join(__dirname, "..")).some((file) => /^ferrokube\..+\.node$/.test(file));
const hasDependencies = process.env.npm_config_package_lock_only !== "true";

if (!isBuilt && hasDependencies) require("./build");
