import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { expect } from "./fixtures";

/** The strictest policies that the site and its runner are documented to work under. */
export const [, POLICY, RUNNER_POLICY] = readFileSync("docs/embedding.md", "utf8").match(
  /(?<=^Content-Security-Policy: ).*/gm,
);

/** Serves the site under those, and returns a list that fills with what the browser complains of. */
export function underPolicy(page, site) {
  const complaints = [];
  page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
  page.on(
    "request",
    (request) =>
      /^(blob|data):/.test(request.url()) || request.url().startsWith(site.url) || complaints.push(request.url()),
  );
  site.hook = (path, response) =>
    void response.setHeader("Content-Security-Policy", path === "runner.html" ? RUNNER_POLICY : POLICY);
  return complaints;
}

export const isCheckerCode = (path) => /^(check-|runner|assets\/(check|prepare|exercises)-)/.test(path);
export const linkTo = (source) => `#code=c1-${deflateSync(`{}\n${source}`).toString("base64url")}`;
export const settled = (page) => expect(page.locator(".results")).toHaveAttribute("aria-busy", "false");
export const check = (page, source) => page.evaluate((text) => window.steplab.check(text), source);
export const editor = (page) => page.getByRole("textbox", { name: "Your code" });
export const codeIn = async (page) => (await page.locator(".cm-line").allTextContents()).join("\n");

export function shownFaults(page) {
  return page
    .locator(".faults li:not([data-severity=note])")
    .evaluateAll((rows) => rows.map((row) => row.dataset.finding));
}

export async function openCheck(page, site, rest = "") {
  await page.goto(`${site.url}check.html${rest}`);
  await settled(page);
}

/** Replaces all the text in an editor. */
export async function paste(box, text) {
  await box.press("ControlOrMeta+a");
  await box.evaluate((element, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", pasted);
    element.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, text);
}
