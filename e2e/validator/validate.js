// Prints the Khronos validator's errors for one .glb file, one a line.
const fs = require("node:fs");
const validator = require("gltf-validator");

const ERROR = 0;

validator.validateBytes(new Uint8Array(fs.readFileSync(process.argv[2])), { maxIssues: 0 }).then((report) => {
  for (const issue of report.issues.messages.filter((issue) => issue.severity === ERROR)) {
    console.log(`${issue.code} at ${issue.pointer}: ${issue.message}`);
  }
});
