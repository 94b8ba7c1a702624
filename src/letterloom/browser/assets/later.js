// The pages that a day's games do without. This is all that the bundle loads on demand.

import catalogue from "./forms/catalogue.js";

export { challengePage } from "./pages/challenge.js";
export { makePage, solvePage } from "./pages/forms.js";
export { statsPage } from "./pages/stats.js";
export { practicePage } from "./practice/page.js";
export { catalogue };
