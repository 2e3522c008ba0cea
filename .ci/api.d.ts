// What JSDoc imports from "#api": each schema of the OpenAPI description by its name, and an operation's by its path.

import type { paths } from "../build/openapi.js";

export type * from "../build/openapi.js";

type Json<Message> = Message extends { content: { "application/json": infer Value } } ? Value : never;
type Operation<Path extends keyof paths> = NonNullable<paths[Path]["post"] | paths[Path]["get"]>;

/** The body of a request, such as `Body<"/wordle/review">`. */
export type Body<Path extends keyof paths> = Json<Operation<Path>["requestBody"]>;

/** The reply to a request that succeeds, such as `Reply<"/games/{id}">`. */
export type Reply<Path extends keyof paths> = Json<
  Operation<Path>["responses"][keyof Operation<Path>["responses"] & (200 | 201)]
>;
