/** Opening a record, from a file or from pasted text. */

import { button, icon } from "../shell/controls.js";
import { fill, focusOn, h } from "../shell/dom.js";
import { api, ApiError } from "../shell/host.js";
import { notify } from "../shell/notices.js";
import { go } from "../shell/router.js";
import { say } from "../shell/words.js";

export function recordOpener() {
  const problem = h("div", { role: "alert" });
  /** @type {(record: Blob, source: string) => Promise<void>} */
  const open = async (record, source) => {
    fill(problem);
    try {
      const { path, warning } = await opened(record);
      if (warning) notify(warning);
      go(path);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      const place = error.line ? say("{file}, line {line}", { file: source, line: error.line }) : source;
      fill(problem, h("p", { class: "problem" }, h("b", {}, place), h("br"), error.message));
      if (error.line && !(record instanceof File)) selectLine(text, error.line);
    }
  };

  const input = h("input", { type: "file", hidden: true });
  input.addEventListener("change", async () => {
    const file = input.files?.[0];
    if (file) await open(file, file.name);
    // So that the same file, once mended, can be chosen again.
    input.value = "";
  });

  const text = h("textarea", { rows: 8, spellcheck: "false", autocapitalize: "off", autocorrect: "off" });
  const box = h(
    "div",
    { class: "stack tight", hidden: true },
    h("label", { class: "field" }, h("span", {}, say("The record’s text")), text),
    button(say("Open"), () => open(new Blob([text.value]), say("The record’s text")), { look: "primary" }),
  );
  const toggleBox = () => {
    box.hidden = !box.hidden;
    paste.setAttribute("aria-expanded", String(!box.hidden));
    focusOn(text);
  };
  const paste = button([icon("copy"), say("Paste a record")], toggleBox, { "aria-expanded": false });
  const choose = button([icon("upload"), say("Open a record (.imp)")], () => input.click());
  return h(
    "div",
    { class: "stack tight" },
    h("div", { class: "actions" }, choose, paste),
    input,
    box,
    problem,
  );
}

/**
 * A whole record opens as a table, and one from one hand in the analysis.
 * @param {Blob} record
 */
async function opened(record) {
  try {
    const { id, warning } = await api("POST", "records", record);
    return { path: `table/${id}`, warning };
  } catch (error) {
    if (!(error instanceof ApiError && error.code === "one_hand")) throw error;
    const { encode } = await import("../analyse/link.js");
    const { deal, warning } = await api("POST", "analysis/open", record);
    return { path: `analyse/${encode(deal)}`, warning };
  }
}

/**
 * @param {HTMLTextAreaElement} field
 * @param {number} number From 1.
 */
function selectLine(field, number) {
  const lines = field.value.split("\n").slice(0, number);
  const end = lines.join("\n").length;
  focusOn(field);
  field.setSelectionRange(end - (lines.at(-1) ?? "").length, end);
}
