// It is someone else's code: what it cannot reach, and what happens when it does not stop.

import { codeIn, editor, linkTo, openCheck, POLICY, settled, shownFaults, underPolicy } from "./support/check";
import { checkBoth } from "./support/command";
import { expect, test } from "./support/fixtures";
import { press } from "./support/lab";
import { loop } from "./support/loops";

/** Leaves checks waiting for the worker that reads code, and returns what ends that. */
function holdChecks(site) {
  const held = [];
  site.hook = (path, response) => path.startsWith("assets/prepare-") && held.push(response) > 0;
  return () => {
    site.hook = undefined;
    for (const response of held) response.destroy();
  };
}

test("a game is checked and shown under the documented policies", async ({ page, site }) => {
  const complaints = underPolicy(page, site);
  await openCheck(page, site);
  expect([await shownFaults(page), complaints]).toEqual([["throttle"], []]);
  await expect(page.locator("#play .problem")).toBeHidden();
});

test("a host that gives the runner the site's policy is told so", async ({ page, site }) => {
  site.hook = (_path, response) => void response.setHeader("Content-Security-Policy", POLICY);
  await openCheck(page, site);
  await expect(page.locator(".refusal")).toContainText(/Content-Security-Policy .*runner\.html.* a policy of its own/);
  site.hook = undefined;
  await press(page, "Try again");
  await expect.poll(() => shownFaults(page)).toEqual(["throttle"]);
});

test("the code reaches no page, storage or network", async ({ page, site }) => {
  await openCheck(page, site, "#example=sound");
  await page.evaluate(() => localStorage.setItem("secret", "1"));
  const leak = JSON.stringify(`${site.url}leak`);
  const tries = `const seen = [];
    for (const reach of [() => parent.document, () => top.document, () => top.localStorage, () => top.steplab, () => (top.location.href = ${leak})]) {
      try { reach(); seen.push("reached"); } catch {}
    }
    fetch(${leak}); new Image().src = ${leak}; navigator.sendBeacon(${leak}); open(${leak}); import(${leak} + "").catch(() => {});
    new EventSource(${leak}); new Worker(URL.createObjectURL(new Blob(['fetch(${leak}).catch(() => {})'])));
    document.body.insertAdjacentHTML("beforeend", '<iframe src=${leak}></iframe><p style=\\'background: url(${leak})\\'>x</p>');
    localStorage.setItem("leak", "1"); document.title = "leak";
    console.log(seen.length, localStorage.getItem("secret"), typeof RTCPeerConnection);`;
  expect((await checkBoth(page, loop({ before: tries }))).error).toBeNull();
  await expect(page.locator(".console pre")).toHaveText("0 null undefined");
  const gone = await checkBoth(page, loop({ before: `globalThis["loc" + "ation"].href = ${leak};` }));
  expect(gone.error).toContain("another page");
  expect(site.requests.filter((path) => path.includes("leak"))).toEqual([]);
  expect(await page.evaluate(() => [localStorage.getItem("leak"), document.title.includes("leak")])).toEqual([
    null,
    false,
  ]);
});

test("code that never ends is stopped at its line, and the next is judged as usual", async ({ page, site }) => {
  await openCheck(page, site, "#example=sound");
  for (const [source, message] of [
    ["let a;\nfor (;;) try { for (;;); } catch {}", /^Line 2: This never ends/],
    ["function f() { Promise.resolve().then(f); } f();", /Promises keep starting/],
    [
      "let n = 0; (function f() { update(); draw(); while (++n > 1300); requestAnimationFrame(f); })();",
      /never ends.*on a 144 Hz display/,
    ],
  ]) {
    expect((await checkBoth(page, source)).error).toMatch(message);
  }
  expect((await checkBoth(page, loop())).error).toBeNull();
});

test("code from a link waits for a click, and so does a draft whose run never finished", async ({ page, site }) => {
  const held = page.locator(".outcome.held");
  await openCheck(page, site, linkTo(loop()));
  await expect(held).toContainText("came in a link");
  await editor(page).press("Enter");
  await page.reload();
  await expect(held).toBeVisible();
  expect(page.frames().filter((frame) => frame.url() === "about:srcdoc")).toEqual([]);
  await press(page, "Run it");
  await expect(page.locator(".outcome h2")).toHaveText("This loop is sound");

  await settled(page);

  holdChecks(site);
  await page.reload();
  await page.getByRole("button", { name: "Cancel" }).waitFor();
  await page.reload();
  await expect(held).toContainText("never finished");
  expect(await codeIn(page)).toContain("const STEP");
});

test("a check can be cancelled, and run again", async ({ page, site }) => {
  const release = holdChecks(site);
  await page.goto(`${site.url}check.html#example=sound`);
  await press(page, "Cancel");
  await expect(page.locator(".refusal")).toContainText("cancelled");
  release();
  await press(page, "Try again");
  await expect(page.locator(".outcome h2")).toHaveText("This loop is sound");
});
