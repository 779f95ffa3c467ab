// The front page's "Import a spreadsheet": a file for each row, or else every fault by its cell.

import { upload } from "../api.js";
import { ask, capital, counted, fill, h, labelled, set, toast, useStyles } from "../dom.js";
import { folder, kindsThat, nounOf } from "../folder.js";

await useStyles(import.meta.url);

export const importButton = () =>
  h("button", { onclick: importSheet, "data-key": "import" }, "Import a spreadsheet");

async function importSheet() {
  const file = h("input", { type: "file", required: true, accept: ".xlsx,.xlsm,.csv,.tsv,.txt" });
  const kinds = kindsThat(({ importable }) => importable);
  const option = (kind) => h("option", { value: kind }, capital(`${nounOf(kind)}s`));
  const kind = h("select", kinds.map(option));
  const into = h("input", { maxlength: 200, autocomplete: "off" });
  const worksheet = h("select");
  const which = set(labelled("Worksheet", worksheet), { hidden: true });
  const keep = h("input", { type: "checkbox" });
  const template = h("a", "Download one to fill in");
  const faults = h("div");
  const offerTemplate = () =>
    set(template, {
      href: `/api/import/template?${new URLSearchParams({ kind: kind.value })}`,
      download: `${kind.value}s.xlsx`,
    });
  const offerWorksheets = (titles) => {
    const options = titles.map((title) => h("option", { value: title }, title));
    fill(worksheet, options);
    which.hidden = !titles.length;
  };
  set(kind, { onchange: offerTemplate });
  set(file, { onchange: () => offerWorksheets([]) });
  offerTemplate();

  const submit = async () => {
    const [sheet] = file.files;
    const query = {
      name: sheet.name,
      kind: kind.value,
      into: into.value,
      worksheet: worksheet.value,
      keep: keep.checked,
    };
    fill(faults);
    // A browser will not read a file that was saved again since it was chosen.
    const bytes = await sheet.arrayBuffer().catch(() => {
      file.value = "";
      throw new Error("the spreadsheet has changed, so choose it again");
    });
    try {
      return { ...(await upload("/api/import", query, bytes)), sheet: sheet.name };
    } catch (error) {
      if (error.body?.worksheets) offerWorksheets(error.body.worksheets);
      fill(faults, faultList(error.faults, sheet.name));
      throw error;
    }
  };
  const fields = h(
    ".stack.importing",
    labelled("Rows are", kind),
    labelled("Spreadsheet", file, ["An xlsx or a CSV, with a row of headings. ", template, "."]),
    which,
    labelled("Into the folder", into, "If left empty, one named after the spreadsheet."),
    h("label.check", keep, "Keep files that are there already, and import the rest"),
    faults,
  );
  const done = await ask("Import a spreadsheet", fields, "Import", submit);
  if (done) await report(done, nounOf(kind.value));
}

async function report({ files, kept, faults, sheet }, noun) {
  await folder.refresh();
  const left = kept.length ? `, and kept ${counted(kept.length, "file")} already there` : "";
  const summary = `Imported ${counted(files.length, noun)}${left}`;
  if (!faults.length) return toast(`${summary}.`);
  const close = h("button.primary", { onclick: () => dialog.close() }, "Close");
  const dialog = h(
    "dialog.panel",
    { "aria-label": summary, onclose: () => dialog.remove() },
    h(".stack.importing", h("h2", summary), faultList(faults, sheet), h(".row.end", close)),
  );
  document.body.append(dialog);
  dialog.showModal();
}

function faultList(faults, sheet) {
  const item = ({ file, severity, message, fix }) =>
    h(
      `li.${severity}`,
      h("span", file === sheet ? capital(message) : `${file}: ${message}`),
      fix && h("small.fix", capital(fix)),
    );
  const label = { tabindex: 0, "aria-label": "Faults" };
  return faults.length > 0 && h("ul.faults", label, faults.map(item));
}
