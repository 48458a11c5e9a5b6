import { aPlus } from "./layouts/a-plus.ts";
import { artemis } from "./layouts/artemis.ts";
import { autolab } from "./layouts/autolab.ts";
import { blackboard } from "./layouts/blackboard.ts";
import { brightspace } from "./layouts/brightspace.ts";
import { canvas } from "./layouts/canvas.ts";
import { dolos } from "./layouts/dolos.ts";
import { githubClassroom } from "./layouts/github-classroom.ts";
import { gradescope } from "./layouts/gradescope.ts";
import type { ExportLayout } from "./layouts/layout.ts";
import { moodle } from "./layouts/moodle.ts";
import { prairieLearn } from "./layouts/prairielearn.ts";
import { sakai } from "./layouts/sakai.ts";
import { vpl } from "./layouts/vpl.ts";

/** The most specific layout comes first. An export that none of them recognises is read as plain folders. */
export const systemLayouts: readonly ExportLayout[] = [
  aPlus,
  dolos,
  gradescope,
  moodle,
  blackboard,
  brightspace,
  sakai,
  vpl,
  prairieLearn,
  autolab,
  canvas,
  artemis,
  githubClassroom,
];
