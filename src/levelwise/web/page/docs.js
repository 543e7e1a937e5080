import { authorization, takeToken } from "./base/token.js";

await takeToken();
SwaggerUIBundle({
  url: "/openapi.json",
  dom_id: "#docs",
  validatorUrl: null,
  syntaxHighlight: false,
  requestInterceptor: (request) => ({ ...request, headers: { ...request.headers, ...authorization() } }),
});
