import { expect, test } from "vitest";
import { read, touched } from "./layout.fixture.ts";

test.each([
  [["ana", "bo"].flatMap((name) => [`${name}/lab-3-1-loops/a.py`, `${name}/lab-3-2-lists/b.py`])],
  [["cs1-lab3-10432-final/a.py", "cs1-lab3-10433-final/a.py"]],
])("numbered folders such as %s are not Artemis repositories", async (paths) => {
  const { layout, students } = await read(touched(...paths));
  expect([layout, students.length]).toEqual(["Folders", 2]);
});

test("a student's own files count, though they are named like libraries", async () => {
  const { work } = await read({
    ...touched("ana/d3.js", "ana/p5.js", "bo/sketch.js"),
    "bo/p5.js": "let a = 1;\n".repeat(3000),
    "cy/shop/Main.java": "package shop;\nclass Main {}\n",
    "cy/shop/vendor/Vendor.java": "package shop.vendor;\nclass Vendor {}\n",
  });
  expect(work).toEqual({ ana: "d3.js p5.js", bo: "sketch.js", cy: "shop/Main.java shop/vendor/Vendor.java" });
});
