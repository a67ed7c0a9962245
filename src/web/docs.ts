declare const SwaggerUIBundle: (settings: Record<string, unknown>) => void;

SwaggerUIBundle({
  url: "openapi.json",
  dom_id: "#reference",
  // Only the rows in view are in the page, so the browser's Find misses the rest.
  filter: true,
  deepLinking: true,
  tryItOutEnabled: true,
  defaultModelsExpandDepth: 0,
  // The default sends the document's address to swagger.io.
  validatorUrl: null,
});
