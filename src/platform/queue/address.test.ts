import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { parseAddress, withoutQueueLogin } from "./address.ts";

afterEach(() => vi.unstubAllEnvs());

test.each([
  [
    "redis://lab.example",
    { shown: "redis://lab.example:6379", host: "lab.example", port: 6379, db: 0, secure: false },
  ],
  [" REDISS://lab.example:7000/ ", { shown: "rediss://lab.example:7000", port: 7000, secure: true }],
  [
    "redis://ana:p%40ss@[2001:db8::1]:7000/3",
    { shown: "redis://[2001:db8::1]:7000/3", host: "2001:db8::1", db: 3, username: "ana", password: "p@ss" },
  ],
])("reads %s", (text, expected) => {
  expect(parseAddress(text)).toMatchObject(expected);
});

test("takes the password from the environment, unless the address has one", () => {
  vi.stubEnv("DUCTUS_QUEUE_PASSWORD", "a/b#c");
  expect(parseAddress("redis://ana@lab.example")).toMatchObject({ username: "ana", password: "a/b#c" });
  expect(parseAddress("redis://:own@lab.example").password).toBe("own");
});

test.each([
  "",
  "lab.example:7000",
  "https://:hunter2@lab.example",
  "redis://",
  "redis://hunter2@",
  "redis://:hunter2#1@lab.example",
  "redis://ana:12/hunter2@lab.example",
  "redis://:100%hunter2@lab.example",
  "redis://lab.example?password=hunter2",
])("refuses %j without quoting it", (text) => {
  expect(() => parseAddress(text)).toThrow(/not the address of a Redis/);
  expect(() => parseAddress(text)).not.toThrow(/hunter2/);
});

test("no password stays in a text that quotes an address", () => {
  fc.assert(
    fc.property(fc.string(), (password) => {
      expect(withoutQueueLogin(`option '--queu=redis://ana:${password}@lab.example:1/2' is unknown`)).toBe(
        "option '--queu=redis://lab.example:1/2' is unknown",
      );
    }),
  );
  expect(withoutQueueLogin("rediss://lab.example?password=hunter2")).toBe("rediss://lab.example");
});
