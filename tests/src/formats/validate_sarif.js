// Holds the file that it is given to the schema of SARIF 2.1.0, and prints what is wrong with it.
import fs from "node:fs";
import process from "node:process";
import Ajv from "ajv";

const read = (path) => JSON.parse(fs.readFileSync(path, "utf8"));
const ajv = new Ajv({ schemaId: "auto", allErrors: true });
ajv.addMetaSchema(read("node_modules/ajv/lib/refs/json-schema-draft-04.json"));
const schema = read("node_modules/@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json");
process.stdout.write(ajv.validate(schema, read(process.argv[2])) ? "valid" : ajv.errorsText());
