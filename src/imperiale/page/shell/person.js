/** The person at this browser: his name and his settings, which the server keeps. */

import { assign } from "./dom.js";
import { api } from "./host.js";
import { browserLanguage, language, LANGUAGES, useWords } from "./words.js";

const DEFAULTS = {
  language: "",
  theme: "auto",
  pace: "normal",
  fourColours: false,
  tapTwice: true,
  askBeforeBreaking: true,
  listPlayed: false,
  sound: false,
  level: "novice",
  game: "talon",
  length: "race 5",
  /** @type {Record<string, string>} */
  houseRules: {},
};

/** @type {typeof DEFAULTS & Record<string, any>} */
export const settings = { ...DEFAULTS };

export const person = { name: "" };

/** Fires "settings" after any change of them, and "language" once the new words are in. */
export const changes = new EventTarget();

const darkSystem = matchMedia("(prefers-color-scheme: dark)");
darkSystem.addEventListener("change", applyLooks);

function applyLooks() {
  const dark = settings.theme === "auto" ? darkSystem.matches : settings.theme === "dark";
  assign(document.documentElement, {
    "data-theme": dark ? "dark" : "light",
    "data-four-colours": String(settings.fourColours),
  });
}

async function applyLanguage() {
  const wanted = () => (settings.language in LANGUAGES ? settings.language : browserLanguage());
  const code = wanted();
  if (code === language()) return;
  const words = code === "en" ? {} : await api("GET", `words/${code}`);
  if (code !== wanted()) return;
  useWords(code, words);
  changes.dispatchEvent(new Event("language"));
}

export async function loadPerson() {
  const me = await api("GET", "me");
  person.name = me.name ?? "";
  Object.assign(settings, DEFAULTS, me.settings);
  applyLooks();
  await applyLanguage();
}

/** Saves go one after another, so that the last choice is the one kept. */
let saving = Promise.resolve();

/** @param {Partial<typeof settings>} changed */
export async function changeSettings(changed) {
  Object.assign(settings, changed);
  applyLooks();
  changes.dispatchEvent(new Event("settings"));
  const save = () => api("PATCH", "me", { settings: changed });
  saving = saving.then(save, save);
  await Promise.all([saving, applyLanguage()]);
}

/** @param {string} name */
export async function changeName(name) {
  person.name = (await api("PATCH", "me", { name })).name ?? "";
}
