const MOST = 8;
/** These pause, mute, quit or restart. */
const AVOIDED = /^Key[PMQR]$/;

const NAMED =
  /\b(Key[A-Z]|Digit[1-9])\b|\b(Shift|Control)(?:Left)?["']|["'`]([A-Za-z1-9])["'`]|\b(?:KeyCodes|Keyboard|[kK]eys?\w*)\.([A-Za-z])\b|["'`]((?:[A-Z],)+[A-Z])\b/g;
const NUMBERED = /(?:keyCode|which|\bcase|\b[kK]ey\w*|\bKEY\w*)[^\w\n]{1,6}(\d\d)\b/g;

/** Returns the codes of the keys that some code names, beside the arrows, Space and Enter. */
export function keysIn(code: string): string[] {
  if (!/key/i.test(code)) return [];
  const codeOf = (char: string): string => (/\d/.test(char) ? `Digit${char}` : `Key${char.toUpperCase()}`);
  const named = [...code.matchAll(NAMED)].flatMap(
    ([, whole, modifier, ...chars]) => whole ?? (modifier ? `${modifier}Left` : chars.join("").split(",").map(codeOf)),
  );
  const numbered = [...code.matchAll(NUMBERED)]
    .map(([, n]) => String.fromCharCode(Number(n)))
    .filter((char) => /[A-Z1-9]/.test(char));
  const usual = (key: string): number => Number(/^Key[WASDZX]$/.test(key));
  return [...new Set([...named, ...numbered.map(codeOf)])]
    .filter((key) => !AVOIDED.test(key))
    .sort((a, b) => usual(b) - usual(a))
    .slice(0, MOST);
}
