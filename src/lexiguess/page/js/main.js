// Starts the page, and opens the view that the address names.

import { button, linkButton, note } from "./components/controls.js";
import { closeDialogs } from "./components/dialog.js";
import { drawMasthead } from "./components/masthead.js";
import { toast, waiting } from "./components/notices.js";
import { ApiError } from "./core/api.js";
import { catalogue, loadCatalogue } from "./core/catalogue.js";
import { fill, h } from "./core/dom.js";
import { loadLanguage, t } from "./core/i18n.js";
import { applyTheme, preferences } from "./core/preferences.js";
import { currentRoute, href } from "./core/router.js";

// Each section is js/NAME/view.js, which exports mount(root, { path, params, signal }).
const SECTIONS = ["assistant", "play", "review", "hangman"];

const root = document.getElementById("view");
const lastAddress = {};
let visit = new AbortController();

function currentSection() {
  const [name] = currentRoute().path.split("/");
  return SECTIONS.includes(name) ? name : SECTIONS[0];
}

/** The link to a section leads back to where the player left it. */
function drawNavigation() {
  const open = currentSection();
  lastAddress[open] = location.hash;
  const link = (name) => ({ name, href: lastAddress[name] || href(name), current: name === open });
  drawMasthead(SECTIONS.map(link), openView);
  document.title = `${t(`common.section.${open}`)} · lexiguess`;
}

/** A module that failed to load is not fetched again without a reload. */
async function reloadOnceServerIsBack() {
  await loadCatalogue(visit.signal);
  location.reload();
}

function showFailure(error) {
  const refused = error instanceof ApiError;
  if (!refused) console.error(error);
  const wayOut = refused
    ? linkButton(t("common.start_afresh"), href(currentSection()), { kind: "primary" })
    : button(t("common.retry"), reloadOnceServerIsBack, { kind: "primary" });
  fill(
    root,
    h(
      "div.page.stack",
      {},
      h("h1", {}, t("common.cannot_open")),
      note(refused ? error.message : t("common.failed"), "warning"),
      wayOut,
    ),
  );
}

async function openView() {
  visit.abort();
  const { signal } = (visit = new AbortController());
  closeDialogs();
  drawNavigation();
  fill(root, h("h1.visually-hidden", {}, "lexiguess"), waiting(t("common.loading")));
  try {
    const [view] = await Promise.all([
      import(`./${currentSection()}/view.js`),
      catalogue.lexicons ?? loadCatalogue(signal),
    ]);
    if (!signal.aborted) await view.mount(root, { ...currentRoute(), signal });
  } catch (error) {
    if (!signal.aborted) showFailure(error);
  }
}

applyTheme();
await loadLanguage(preferences().ui);
for (const query of ["(prefers-contrast: more)", "(prefers-color-scheme: dark)"])
  matchMedia(query).onchange = applyTheme;
addEventListener("hashchange", openView);
addEventListener("routesaved", () => {
  document.querySelector("#masthead [aria-current]").href = lastAddress[currentSection()] = location.hash;
});
// A refusal that no view has a better place for is still said.
addEventListener("unhandledrejection", (event) => {
  if (!(event.reason instanceof ApiError)) return;
  event.preventDefault();
  toast(event.reason.message);
});
openView();
