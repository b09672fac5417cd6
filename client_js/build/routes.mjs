// From an OpenAPI document to the type `Routes`, which says what each route takes and gives.
import { compile } from "json-schema-to-typescript";

const BANNER = `// Generated from protocol/openapi.json by \`make schema\`. Don't edit it.
import type * as Protocol from "./protocol.js";
`;

/** The schema of an object. Each field is `{name, schema, required}`, as a parameter is. */
const objectOf = (fields) => ({
  type: "object",
  properties: Object.fromEntries(fields.map(({ name, schema }) => [name, schema])),
  required: fields.filter((field) => field.required).map((field) => field.name),
});

const successOf = ({ responses }) => (responses[200] ?? responses[201]).content;

/** @param {Record<string, string>} renamed The page's names for the document's schemas. */
export async function routeTypes({ paths }, renamed) {
  /** Named types are those of protocol.d.ts, so they are not written out again. */
  function reusing(schema) {
    if (schema.anyOf) return { anyOf: schema.anyOf.map(reusing) };
    if (!schema.$ref) return { tsType: "Record<string, unknown>" };
    const name = schema.$ref.split("/").at(-1);
    return { tsType: `Protocol.${renamed[name] ?? name}` };
  }

  const typeOf = (content, ifBytes) =>
    "application/json" in content
      ? reusing(content["application/json"].schema)
      : { tsType: ifBytes };

  function requestOf({ parameters, requestBody }) {
    const fields = parameters.filter((parameter) => parameter.in === "path");
    const query = parameters.filter((parameter) => parameter.in === "query");
    if (query.length) fields.push({ name: "query", schema: objectOf(query) });
    if (requestBody) {
      const schema = typeOf(requestBody.content, "Uint8Array");
      fields.push({ name: "body", schema, required: requestBody.required });
    }
    return objectOf(fields);
  }

  function routeOf(operation) {
    const schema = objectOf([
      { name: "request", schema: requestOf(operation), required: true },
      { name: "answer", schema: typeOf(successOf(operation), "Blob"), required: true },
    ]);
    return { ...schema, description: operation.summary };
  }

  const routes = Object.entries(paths).flatMap(([path, operations]) =>
    Object.entries(operations).map(([method, operation]) => ({
      name: `${method.toUpperCase()} ${path}`,
      schema: routeOf(operation),
      hasSheets: "text/csv" in successOf(operation),
      required: true,
    })),
  );
  const types = await compile(objectOf(routes), "Routes", {
    additionalProperties: false,
    bannerComment: BANNER,
  });
  const sheets = routes.filter((route) => route.hasSheets).map(({ name }) => `"${name}"`);
  return `${types}\nexport type SheetRoute = ${sheets.join(" | ")};\n`;
}
