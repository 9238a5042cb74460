// Exits with 0 if this Node is one that the npm of this folder supports.
const { engines } = require("npm/package.json");
const { satisfies } = require("semver");

process.exit(satisfies(process.version, engines.node) ? 0 : 1);
