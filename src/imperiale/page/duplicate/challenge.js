/** `#/challenge/CODE`: a friend's link. It joins the standing of its cards, which is then shown. */

import { api, ApiError } from "../shell/host.js";
import { standingScreen } from "./standings.js";

/** @param {import("../shell/router.js").Visit} visit */
export async function screen({ args: [code] }) {
  const opened = await api("POST", "challenges", { code }).catch((error) => {
    const forGood = error instanceof ApiError && ["malformed", "too_big"].includes(error.code);
    throw forGood ? new ApiError({ code: "not_found", text: error.message }) : error;
  });
  return standingScreen(opened, opened.mark);
}
