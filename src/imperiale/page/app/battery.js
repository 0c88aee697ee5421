/** How many finished matches the device may review by itself. It is said anew whenever that may have changed. */

/** Off the charger: so many each time that the app comes to the front, and none below this charge. */
const [ON_BATTERY, LOW] = [5, 0.3];
const ALL = 10000;

/** @type {Promise<(EventTarget & { charging: boolean, level: number }) | undefined>} Only Chromium tells. */
const battery = Promise.resolve(/** @type {any} */ (navigator).getBattery?.()).catch(() => {});

export async function allowance() {
  const { charging = false, level = 1 } = (await battery) ?? {};
  if (document.hidden) return 0;
  return charging ? ALL : level < LOW ? 0 : ON_BATTERY;
}

/** @param {() => unknown} listener */
export async function watchAllowance(listener) {
  document.addEventListener("visibilitychange", listener);
  const known = await battery;
  known?.addEventListener("chargingchange", listener);
  known?.addEventListener("levelchange", () => known.level < LOW && listener());
}
