// Importing this file lets the folders above research/ use its methods. Every process and worker thread does so.

import { supplyCatalogue } from "../style/methods/catalogue.ts";

supplyCatalogue(async () => (await import("../research/methods/catalogue.ts")).catalogue);
