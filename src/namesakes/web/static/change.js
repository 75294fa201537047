// Makes one change at a time, and then shows the screen afresh.
import { show } from "./screen.js";

let busy = false;

export const isBusy = () => busy;

// A second press while the screen is out of date would act on something that nobody has seen.
export async function change(request, announce, next) {
  if (busy) return;
  document.body.setAttribute("aria-busy", (busy = true));
  try {
    const reply = await request().catch(async (error) => {
      if (error.conflict === "stale") await show();
      throw error;
    });
    await show(next).finally(() => announce(reply));
  } finally {
    document.body.setAttribute("aria-busy", (busy = false));
  }
}
