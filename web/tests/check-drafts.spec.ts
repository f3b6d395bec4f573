import { codeIn, editor, linkTo, openCheck, paste } from "./support/check";
import { expect, test, violations } from "./support/fixtures";
import { press } from "./support/lab";

const names = (page) => page.locator(".drafts li code");
const wantCode = (page, code) => expect.poll(() => codeIn(page)).toBe(code);
const type = async (page, text) => {
  await editor(page).press("ControlOrMeta+End");
  await page.keyboard.type(text);
};

test("an example, a link and a paste each start a draft, beside one that an earlier release stored", async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}icon.svg`);
  await page.evaluate(() => localStorage.setItem("steplab-check-draft", 'c1-{"unit":"ms"}\n// <b>old\nlet a;'));
  await openCheck(page, site);
  await wantCode(page, "// <b>old\nlet a;");
  await expect(page.getByLabel("Each step is given")).toHaveValue("ms");
  await type(page, "b");

  await page.selectOption("#examples", "timer");
  await type(page, " ");
  await page.goto(`${site.url}check.html${linkTo("// a friend's")}`);
  await wantCode(page, "// a friend's");
  await type(page, " ");
  await paste(editor(page), "// pasted");
  await page.reload();
  await wantCode(page, "// pasted");
  const all = ["// <b>old", "const FPS = 60;", "// a friend's", "// pasted"];
  await expect(names(page)).toHaveText(all);
  await names(page).first().click();
  await wantCode(page, "// <b>old\nlet a;b");
  await page.goBack();
  await wantCode(page, "// pasted");

  await press(page, "Remove the draft “// pasted”");
  await wantCode(page, "// a friend's ");
  expect(await violations(page)).toEqual([]);
  await page.keyboard.press("Enter");
  await expect(names(page)).toHaveText(all);
  for (const _ of all)
    await page
      .getByRole("button", { name: /^Remove the draft/ })
      .first()
      .click();
  await expect(page.locator("#examples")).toHaveValue("throttle");
  expect(await page.evaluate(() => localStorage.length + sessionStorage.length)).toBe(0);
});

test("each tab keeps its own draft, a duplicate too, and a removal holds in all", async ({ page, context, site }) => {
  await openCheck(page, site);
  await paste(editor(page), "// one");
  const other = await context.newPage();
  await openCheck(other, site);
  await type(other, " and two");
  const [duplicate] = await Promise.all([context.waitForEvent("page"), page.evaluate(() => void open(location.href))]);
  await names(duplicate).getByText("// one", { exact: true }).click();
  await type(duplicate, " and three");
  await type(page, " again");

  const own = new Map([
    [page, "// one again"],
    [other, "// one and two"],
    [duplicate, "// one and three"],
  ]);
  for (const [tab, code] of own) {
    await tab.reload();
    await wantCode(tab, code);
    await expect(names(tab)).toHaveCount(3);
  }
  await press(page, "Remove the draft “// one and two”");
  await expect(names(other)).toHaveCount(2);
});

test("a tab that was away gets its draft back, though another has changed it", async ({ page, context, site }) => {
  await openCheck(page, site);
  await paste(editor(page), "// one");
  await page.goto(`${site.url}icon.svg`);
  const other = await context.newPage();
  await openCheck(other, site);
  await type(other, " and two");
  await page.goBack();
  await wantCode(page, "// one");
  await expect(names(page)).toHaveCount(2);
});

const REFUSALS = {
  denied: () => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, { get: () => new URL("") });
    }
  },
  full: () => {
    Storage.prototype.setItem = () => new URL("");
  },
};

for (const [how, refuse] of Object.entries(REFUSALS)) {
  test(`with storage ${how}, drafts last as long as the page, and it says so`, async ({ page, site }) => {
    await page.addInitScript(refuse);
    await openCheck(page, site);
    await paste(editor(page), "// mine");
    await page.selectOption("#examples", "timer");
    await expect(page.locator(".code-pane [role=alert]")).toBeHidden();
    await page.goBack();
    await wantCode(page, "// mine");
    await expect(page.locator(".code-pane [role=alert]")).toContainText("would not store");
  });
}
