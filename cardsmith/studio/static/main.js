// Shows the view that the address names: `#/style?file=jab.yaml` is views/style.js.

import { answering, patiently } from "./api.js";
import { guardClicks } from "./clicks.js";
import { capital, fill, h, set, toast } from "./dom.js";
import { faultList } from "./editor.js";
import { folder } from "./folder.js";
import { keepWork } from "./kept-work.js";
import { openFiles } from "./open-file.js";
import { followRenames } from "./renames.js";

const VIEWS = {
  files: "Design",
  style: "Style",
  builder: "Builder",
  encounter: "Encounter",
  text: "File",
  table: "Play",
  screen: "Run",
  desk: "Law of Talos",
  print: "Print",
};
const main = document.getElementById("view");
const loaded = {};
let showing;

async function show() {
  const first = !showing;
  showing?.abort();
  const { signal } = (showing = new AbortController());
  const [, asked, query] = location.hash.match(/^#\/(\w*)\??(.*)/) ?? [];
  const name = Object.hasOwn(VIEWS, asked) ? asked : "files";
  const tab = ["table", "screen", "desk", "print"].includes(name) ? name : "files";
  for (const link of document.querySelectorAll("nav a"))
    set(link, { "aria-current": link.dataset.view === tab ? "page" : null });
  document.title = `${VIEWS[name]} · cardsmith studio`;
  const root = h(`.view.${name}-view`);
  fill(main, root);
  scrollTo(0, 0);
  if (!first) main.focus({ preventScroll: true });
  const onwait = () => fill(root, h("h1", "Waiting for the studio…"));
  try {
    // A browser may never try again to load a module that it failed to.
    if (!loaded[name]) await answering(onwait);
    const view = (loaded[name] ??= await import(`./views/${name}.js`));
    if (["files", "table", "screen", "desk", "print"].includes(name) && openFiles.size) {
      // These show every file as it stands. Only the front page has a use while the studio is away.
      if (name !== "files") await Promise.all([...openFiles.values()].map((file) => file.settled));
      await folder.refresh();
    }
    const wanted = Object.fromEntries(new URLSearchParams(query));
    await patiently(() => signal.aborted || view.mount(fill(root), wanted, signal), onwait);
  } catch (error) {
    const back = h("a.button", { href: "#/" }, "Back to your files");
    fill(
      root,
      h(
        ".panel.stack",
        h("h1", capital(error.message)),
        faultList(error.faults ?? []),
        h(".row", back),
      ),
    );
    if (error.status === undefined && !signal.aborted) console.error(error);
  }
}

guardClicks();
document.getElementById("skip").addEventListener("click", () => main.focus());
addEventListener("unhandledrejection", (event) => {
  if (event.reason?.name === "AbortError") event.preventDefault();
  else toast(event.reason);
});
await folder.watch();
followRenames();
keepWork();
addEventListener("hashchange", show);
show();
